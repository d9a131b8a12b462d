import { vec } from '../../physics/math/vector.ts';
import type { Guide } from '../../teaching/guide.ts';
import { X2 } from './examples.ts';
import { numbers } from './numbers.ts';

export const guide: Guide = {
  overview:
    'Students expect a rope to need tensions and angles, and it feels like cheating to put the joints back where they belong. Let it feel like cheating, and then count the cost. The idea that needs time is that a correct link spoils its neighbours, and that going round again is enough: act it out before you show it. Watch for those who take $d_2$ for a second arrow, when it is a plain number. With only one period, show what compliance does and leave its algebra as reading: the two slides after the cloth are for a class that has more time.',
  goals: [
    'Correct one link by hand, between equal joints, unequal joints or a joint and a pin.',
    'Explain why a chain needs many passes, and why their order shows.',
    'Say why a stiffness depends on the solver, and a compliance doesn’t.',
  ],
  needs: ['vectors', 'verlet'],
  before:
    'Finding an arrow’s length and scaling it, and that Verlet’s method keeps a velocity as the difference of two positions. Bring three metre rules and clear a strip of floor.',
  plan: [
    {
      minutes: 4,
      title: 'What is it made of?',
      text: 'Swing the rope and collect guesses about the program behind it. Leave them on the board, then show the joints. Give the standard names: particles and distance constraints.',
    },
    {
      minutes: 12,
      title: 'One link',
      text: 'Build $d_1$ and $d_2$ with the class from the 3, 4, 5 triangle. Add stiffness, then a heavy joint, and keep making it heavier until someone says “pin”. Set question 1.',
    },
    {
      minutes: 13,
      title: 'The human chain',
      text: 'Stand four students in a line, a metre apart except for three metres between the first two. The first is a pin. Each pair in turn shuffles to a rule’s length apart while the rest stand still. Go round until nobody need move much, then step the chain figure and set question 4.',
    },
    {
      minutes: 7,
      title: 'Two ways to go wrong',
      text: 'Ask which way two students standing on one spot should step, and show the four guards. Then take a vote on the pendulum before you play it.',
    },
    {
      minutes: 10,
      title: 'Passes, substeps and cloth',
      text: 'Predict the two springs and the two chains. Share the cloth to their devices, and ask for the fewest broken links that will bring a piece down.',
    },
    {
      minutes: 4,
      title: 'Exit question',
      text: 'Look for the shared joint in their answers. Questions 2, 3 and 5 make the homework.',
    },
  ],
  stops: [
    {
      figure: 'rope',
      show: `Flick the end, take guesses, and then show what it is made of. Switch its damping off, and say that it runs ${numbers.ropeSubsteps} substeps.`,
      ask: 'Waves, slack and swinging: how many rules does this rope need?',
      answer:
        'Two. Every point falls, and neighbouring points are put back a fixed distance apart.',
    },
    {
      figure: 'one-link',
      case: 'worked',
      show: 'Have them calculate first. Then drag the joints closer than 4 and watch the arrows turn round.',
      ask: `Joints at ${numbers.x1} and ${numbers.x2} share a link of length ${numbers.length}. Exactly where does each end up?`,
      answer: `They are ${numbers.apart} apart, so ${numbers.d2} of the arrow must go, half at each end: ${numbers.new1} and ${numbers.new2}.`,
    },
    {
      figure: 'stiffness',
      params: { s: 0 },
      show: 'Take answers, then slide the stiffness to 0.5.',
      ask: 'With a stiffness of 0.5, how much of the error will be left after two corrections?',
      answer: 'A quarter. The second removes half of what is left, not the other half.',
    },
    {
      figure: 'pin',
      params: { mass: 1 },
      show: 'Raise the mass to 3, then to 10, and then pin it.',
      ask: 'If $x_1$ were three times as heavy as $x_2$, what fraction of the moving would it do?',
      answer: 'A quarter. It moves a third as far as $x_2$, so they split the error 1 to 3.',
    },
    {
      figure: 'chain',
      step: 0,
      show: 'Step five times, naming each link as its turn comes. Then play the rest.',
      ask: 'We correct all five links once, starting at the pin. How many will then be the right length?',
      answer:
        'Only the last. Each of the others was spoilt when the next link moved their shared joint.',
    },
    {
      figure: 'order',
      params: { passes: 0 },
      show: 'Make one pass, and switch between the two directions.',
      ask: 'This stretched chain is the same on both sides. Will it still be after one pass?',
      answer:
        'No. Each link works on what the one before left, so the result leans. Reverse the order and it leans the other way.',
    },
    {
      figure: 'guards',
      params: { gap: 4 },
      show: 'Say what each guard does. Bring the gap down to 1, and then to 0.',
      ask: 'If the joints start in exactly the same place, which of these links will part them?',
      answer:
        'Only the fallback. With no guard they become `NaN`, and the two quick fixes scale an arrow of length zero.',
    },
    {
      figure: 'drain',
      step: 0,
      show: 'Vote, play, and then raise the steps to 600 a second.',
      ask: 'There is no friction in this program. How high will the weight get on the far side?',
      answer:
        'Well short of its starting height. Every correction throws away a little of its motion.',
    },
    {
      figure: 'compliance',
      case: 'one',
      show: 'Add passes one at a time. Go back to one, and double the steps instead.',
      ask: 'These weights hang at the same height. What will each do if we make ten passes in place of one?',
      answer: `The left one rises, to about a tenth of its stretch. The right one stays at ${numbers.hang}, which is $mgα$.`,
    },
    {
      figure: 'substeps',
      step: 0,
      show: 'Agree that both make the same number of corrections, then play.',
      ask: 'Eight passes in one step, or one pass in each of eight short steps: which chain sags less?',
      answer:
        'The one with substeps, by far. A step an eighth as long has a sixty-fourth of the nudge to undo.',
    },
    {
      figure: 'cloth',
      show: 'Show the links, and pull the hem slowly down until it rips.',
      ask: 'A link breaks when it is stretched too far. If we pull hard, will the breaks be scattered or side by side?',
      answer:
        'Mostly side by side. A broken link’s load falls on its neighbours, so they go next, and a rip runs.',
    },
    {
      figure: 'spring',
      show: 'Double the mass and put it back. Take a vote, and then cut the spring.',
      ask: 'We cut this spring in half and hang the same weight on it. Will it stretch more, less or the same?',
      answer: `Half as far, since it has half the coils. Its compliance falls from ${numbers.compliance} to ${numbers.halfCompliance}, though the material is the same.`,
    },
    {
      figure: 'running-total',
      show: 'Work out the first two passes together, and then keep the total.',
      ask: 'This soft link should stop on the dotted lines. What must it remember from one pass to the next?',
      answer:
        'How hard it has already pulled. Once its stretch matches that total, further passes add nothing.',
    },
  ],
  misconceptions: [
    {
      figure: 'one-link',
      params: { x1: vec(1, 2), x2: vec(3, 2) },
      belief: 'A link is like string, and can only pull.',
      response:
        'Here $d_2 = 1 − 4/2 = −1$, and the same two lines push. The rope goes slack by folding at its joints, while every link keeps its length.',
    },
    {
      figure: 'pin',
      params: { mass: 10, x2: X2 },
      belief: 'The heavier joint gets the larger fraction of the move.',
      response:
        'Ask who moves when a child on skates pulls on a rope tied to a lorry. The pull is the same at both ends, so the lighter one moves further.',
    },
    {
      figure: 'chain',
      case: 'first',
      belief: 'If every link is rigid, the chain can’t stretch.',
      response:
        'Every one of these links has just been corrected in full, and four are too long. A link is right only until a neighbour moves one of its joints.',
    },
  ],
  support:
    'Work along a number line first, with a counter for each joint: find the error by subtracting, and move each counter half of it. Bring in $d_2$ only when the link is tilted.',
  stretch:
    'Change `solveLink` so that it pulls but never pushes, like string. Then find how many passes a straight chain of 2, 4 and 8 links needs to lose 99% of its error. Does twice the chain need twice the passes?',
  exit: {
    ask: 'One correction makes a link exactly the right length. So why does a rope need more than one pass?',
    answer:
      'Neighbouring links share a joint, so mending one spoils the other. Each pass leaves less error than the last.',
  },
};
