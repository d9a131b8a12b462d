import type { Guide } from '../../teaching/guide.ts';
import { numbers } from './numbers.ts';

export const guide: Guide = {
  overview:
    'After several lessons of getting bounces right, the class is asked to get one wrong on purpose, and some will object. Let them: the difference between a law and a designer’s rule is the point. The arithmetic is one proportion, and the mistake to watch for is dividing by the whole height. Sine and cosine appear only as the two parts of an arrow, so a class that hasn’t met them can measure a drawing first. The last two figures are for a class that writes the code: show radians before the first listing, and the bounce as a system if there is time.',
  goals: [
    'Turn the place of a hit into an angle, and the angle into a velocity of the same speed.',
    'Say what goes wrong without the clamp, the check for approach, or the rest of the step.',
    'Use the results of a simulation to weigh a risk against its reward.',
  ],
  needs: ['reflection', 'paddle-hits', 'tunnelling'],
  before:
    'Proportion, negative numbers, and angles in degrees. Bring protractors, and calculators set to degrees.',
  plan: [
    {
      minutes: 5,
      title: 'A game with no choices',
      text: 'Appoint a coach and let them call hits in the flat rally until they give up. Ask pairs to invent a rule that would give the player a say, and keep their ideas on the board.',
    },
    {
      minutes: 12,
      title: 'The rule',
      text: 'Hold a metre rule upright as the paddle. Touch it anywhere, and have everyone point an arm the way that the ball should go. Then write the scale and the angle, and set worksheet question 1.',
    },
    {
      minutes: 9,
      title: 'Sideways and up',
      text: 'Have them draw an arrow 10 cm long at 22.5° and measure its two parts, about 9.2 and 3.8 cm, before they press cos and sin. Set question 2, then vote on the fan.',
    },
    {
      minutes: 13,
      title: 'Three bugs',
      text: 'Give each third of the room one figure: the clipped corner, the late paddle or the long step. Each group shows the class its bug, and gives the cure in a sentence. Questions 3 and 4 follow, or go home.',
    },
    {
      minutes: 7,
      title: 'Where would you aim?',
      text: 'Everyone writes down an offset before you show the graph. Score it as won minus lost, then change the wobble and see who wants to change their mind. Question 5 is for those who finish.',
    },
    {
      minutes: 4,
      title: 'Exit question',
      text: 'Play the steered rally while they write. Look for an answer that mentions the direction in which the ball arrived.',
    },
  ],
  stops: [
    {
      figure: 'dull-rally',
      show: 'Take a vote, then sweep the slider from end to end. Only the left paddle moves.',
      ask: 'Which part of the left paddle should meet the ball, to give the steepest shot?',
      answer:
        'It makes no difference. A flat paddle keeps the serve’s 20° wherever the ball lands on it.',
    },
    {
      figure: 'hit-point',
      case: 'worked',
      show: 'Reveal the angle, then have them call out the angles for 10 and −30.',
      ask: 'The middle gives 0°, and the end, 40 above it, gives 45°. What should an offset of 20 give?',
      answer: `It is halfway to the end, so the scale is 0.5 and the angle is ${numbers.angle}.`,
    },
    {
      figure: 'same-speed',
      case: 'steepest',
      show: 'Collect guesses. Many will say 150, so hold a ruler to the two sides.',
      ask: 'The first shot has a speed of 300, at 45°. How fast does it cross the court?',
      answer: `At 300 cos 45°, which is ${numbers.steepAcross}. The shortcut keeps 300 sideways, and so its speed is ${numbers.hurried}.`,
    },
    {
      figure: 'fan',
      show: 'After the vote, swing the arrival from one extreme to the other.',
      ask: 'If the balls arrive falling much more steeply, what happens to each set of shots?',
      answer:
        'The mirror’s all tip downwards. The fan stays put, because the old direction isn’t in the rule.',
    },
    {
      figure: 'clipped',
      params: { offset: 20, widest: 80, fix: false },
      show: 'Drag the start up to 48 and play it. Then switch the clamp on.',
      ask: 'The paddle ends at an offset of 40. Can a ball ever land in the part of the graph beyond that?',
      answer: `Yes: its edge clips the corner while its centre is beyond the end. At 48 it leaves at ${numbers.backwards}, backwards.`,
    },
    {
      figure: 'late-paddle',
      case: 'caught',
      show: 'Go on one step at a time, then try the other two methods.',
      ask: 'Every touch reverses the ball. It has just been sent right, 5 pixels a step. What does the next step do?',
      answer:
        'It still overlaps, so it is reversed again, into the paddle. Steer only a ball that is approaching.',
    },
    {
      figure: 'rest-of-step',
      params: { share: 0.2, fix: false },
      step: 2,
      show: 'Step on to the end, and watch whether the gap closes.',
      ask: 'Steps are 50 pixels long. The next one stops at the hit, at $t = 0.2$. How far behind will the ball be?',
      answer:
        '40 pixels, and it never catches up. The other 0.8 of the step belongs along the new direction.',
    },
    {
      figure: 'risk',
      case: 'bold',
      show: 'Keep the aim at 35 and raise the wobble to 14. Then look for a better aim.',
      ask: 'For these players, aiming at 35 wins more than it loses. Will it if both have much shakier hands?',
      answer:
        'No. More of the scatter falls beyond 50, and it now loses a little more than it wins.',
    },
    {
      figure: 'aimed-rally',
      step: 0,
      show: 'Set the hit to 0 and play it. Then let a student coach.',
      ask: 'The serve comes in at 20°. Where should the left player take it, to send it back horizontally?',
      answer: 'In the very middle. An offset of 0 gives 0°, however the ball arrives.',
    },
    {
      figure: 'radians',
      case: 'one',
      show: 'Collect guesses, and then drag the point round to 180°.',
      ask: 'This arc is as long as the radius. How many such arcs fit into half a turn?',
      answer: 'A little over three: π of them. So 180° is π radians, and 45° is π ÷ 4.',
    },
    {
      figure: 'changes',
      show: 'This is the aside. Take a vote, and then let the wind go first.',
      ask: 'The bounce and the wind each send a change of velocity. Does it matter which is added first?',
      answer:
        'No. Both changes are worked out from the old velocity, and arrows add up to the same total in either order.',
    },
  ],
  misconceptions: [
    {
      figure: 'fan',
      params: { rise: -50, widest: 45 },
      belief: 'The paddle adds its angle to the ordinary bounce.',
      response:
        'Watch the middle ball. It arrives falling at 50° and leaves horizontally. The old direction is replaced, and only the speed is kept.',
    },
    {
      figure: 'same-speed',
      case: 'steepest',
      belief: 'The sideways and upward parts add up to the speed.',
      response: `Here each is ${numbers.steepAcross}, and the speed is 300. They are two sides of a right-angled triangle, so it is their squares that add.`,
    },
    {
      figure: 'late-paddle',
      case: 'away',
      belief: 'If the ball gets out of the paddle, the bug is fixed.',
      response:
        'Play it, and read the hits and the heading. Then choose “Check first” and compare. Ask what would happen if each hit scored a point.',
    },
  ],
  support:
    'Draw a strip for the paddle with three number lines beside it: offsets from −40 to 40, scales from −1 to 1, and angles from −45° to 45°. Have them read from one line to the next before they divide.',
  stretch:
    'Cube the clamped scale before multiplying by 45°. Sketch angle against offset. Which shots become easier to control, and why wouldn’t squaring do?',
  exit: {
    ask: 'You may throw two balls at a flat paddle. How can you tell whether it reflects or steers?',
    answer:
      'Hit one spot from two directions: only a steering paddle gives the same shot. Or hit two spots from one direction: only a mirror does.',
  },
};
