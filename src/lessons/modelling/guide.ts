import { vec } from '../../physics/math/vector.ts';
import type { Guide } from '../../teaching/guide.ts';
import { numbers } from './numbers.ts';

export const guide: Guide = {
  overview:
    'The class builds a model with a hole in it, and then falls into the hole. So don’t supply the radius: if someone offers “size” early, write it at the edge of the board with their name, and come back to it in triumph. The arithmetic is only adding and comparing. What takes time is that a position and a velocity look alike on the page, though one is a place and the other a move, and that $y$ counts down.',
  goals: [
    'Turn a sentence about a scene into objects and properties, and defend what was left out.',
    'Read a position and a velocity, and say where a balloon will be.',
    'Decide whether a balloon touches a band by comparing $d$ with $r$, and tell collision detection from collision response.',
    'Choose a home for a method by what it would need to know: encapsulation, with little coupling.',
  ],
  needs: [],
  before:
    'Coordinates and negative numbers. The code exercise changes one line, so no programming is needed. Bring a metre rule, a tennis ball and a blown-up balloon.',
  plan: [
    {
      minutes: 6,
      title: 'Save the game',
      text: 'Let a student tease the balloons, then pause. The power is about to go off: what must we write down to carry on tomorrow? List every offer, the silly ones too.',
    },
    {
      minutes: 9,
      title: 'Behind the paint',
      text: 'Fade the picture to nothing. Have the class dictate new numbers and sketch what they expect, then bring the picture back. Set worksheet question 1, and look for arrows that point down.',
    },
    {
      minutes: 8,
      title: 'Nouns and verbs',
      text: 'Pairs copy the sentence, ring its nouns and underline its verbs. Press the words as they call them out. Then go back to the first list and cross off whatever is only paint.',
    },
    {
      minutes: 12,
      title: 'The missing number',
      text: 'Ask whether the model is finished, and get them to say yes. Hold the ball and the balloon with their centres at one height, and lower both onto the rule. Show the two sizes, let the class word the test for touching, and set questions 2 and 4.',
    },
    {
      minutes: 6,
      title: 'What changes?',
      text: 'Vote on each of position, velocity and radius before you run the bounce. Step through the contact with the numbers showing.',
    },
    {
      minutes: 6,
      title: 'Whose job?',
      text: 'Cast one student as the balloon and one as the band, each with their numbers on a hidden card. Which questions must each ask the other, to find $d$? Then hand the band a third peg.',
    },
    {
      minutes: 3,
      title: 'Exit question',
      text: 'Collect it on paper. Questions 3, 5 and 6 and the code exercise make the homework.',
    },
  ],
  stops: [
    {
      figure: 'scene',
      show: 'Play it for ten seconds, drag a peg, and pause.',
      ask: 'Could you tell from a photograph where each balloon goes next? What else would you need?',
      answer:
        'No. A photograph gives positions. You also need each balloon’s velocity: which way it is going, and how fast.',
    },
    {
      figure: 'bare-numbers',
      show: 'Take guesses, then type −1 into the velocity’s second box.',
      ask: 'We change the velocity from (4, 1) to (4, −1). What moves in the picture, and which way?',
      answer:
        'Only the arrow. It tips upwards, because $y$ counts down. The balloon stays put until some time passes.',
    },
    {
      figure: 'sentence',
      params: { balloon: false, drifts: false, band: false },
      show: 'Press the nouns first, then the verbs, and “red” last of all.',
      ask: 'Four boxes are waiting. Which words will fill them, and which word will add nothing?',
      answer:
        'Balloon, band and pegs fill three. The verbs call for a fourth, the vector. Red adds nothing, since it can’t affect a bounce.',
    },
    {
      figure: 'two-sizes',
      params: { y: 3.5 },
      show: 'Lower both balloons slowly, and have the class shout when each one touches.',
      ask: 'Both bands lie along $y = 6$. What will each centre’s $y$ be when its balloon first touches?',
      answer:
        'The small one touches at 5, and the large one at 4. Each is one radius short of the band, so the model needs a radius.',
    },
    {
      figure: 'touching',
      show: 'Roll the balloon along the band, round a peg and back underneath.',
      ask: 'The balloon rolls right round the band, always just touching. What path does its centre take?',
      answer:
        'A running track: two straights, and half a circle round each peg. All the way round, $d = r$.',
    },
    {
      figure: 'one-bounce',
      step: 0,
      show: 'Play it, then scrub back to two seconds and step to and fro.',
      ask: `The velocity is ${numbers.velocity}. Which of the nine numbers will the bounce itself change, and to what?`,
      answer: `Only the velocity’s second number: it becomes ${numbers.rebound}. The position was changing anyway.`,
    },
    {
      figure: 'placement',
      show: 'Take a vote for each design, then switch on the third peg.',
      ask: 'Next week, bands get a third peg. In each design, which types must be rewritten?',
      answer:
        'If the balloon measures, both. If the band measures, only the band, because it never let anyone else know about its pegs.',
    },
  ],
  misconceptions: [
    {
      figure: 'bare-numbers',
      params: { p: vec(5, 3), v: vec(2, 1) },
      belief: 'The velocity is the place where the balloon is going.',
      response:
        'Ask someone to point to (2, 1) on the grid. It is behind the balloon, and the arrow ends at (7, 4). Then drag the balloon: the tip goes with it, and the velocity’s numbers stay the same.',
    },
    {
      figure: 'touching',
      case: 'grazing',
      belief: 'Things touch when the distance between them is zero.',
      response:
        'True of the skin, but the model only knows where the centre is. Here they touch and $d$ is a whole radius. Drag on until $d$ is 0, and ask how the balloon is feeling.',
    },
    {
      figure: 'sentence',
      case: 'red',
      belief: 'The more detail a model has, the better it is.',
      response:
        'Ask for a bounce that would come out differently if the balloon were blue. Then ask for a game in which colour would matter. What belongs in a model depends on the question put to it.',
    },
  ],
  support:
    'Use a coin on squared paper, with the rows numbered downwards. One student reads out a velocity and another moves the coin, once for each “tick”. Keep the band horizontal, so that $d$ can be counted.',
  stretch:
    'Ask the four questions about two balloons that bump into each other. When do they touch? (When their centres are no further apart than the sum of their radii.) If one is full of water, what new property does the bounce need?',
  exit: {
    ask: 'Our model keeps a balloon’s radius, but leaves out its colour. Why one and not the other?',
    answer:
      'The radius changes when the balloon touches the band. The colour changes nothing about the bounce.',
  },
};
