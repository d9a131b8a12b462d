import { vec } from '../../physics/math/vector.ts';
import type { Guide } from '../../teaching/guide.ts';
import { numbers } from './numbers.ts';

export const guide: Guide = {
  overview:
    'The lesson turns on a change of question, from “is it touching?” to “when will it touch?”. A class will offer thicker walls and shorter steps first. Let them try both, because watching each one fail makes the algebra welcome. The usual stumble is reading $t$ as seconds or pixels, when it is a fraction of one step. If time is short, teach the flat side well and leave the round end for homework.',
  goals: [
    'Work out the speed above which a wall starts to leak, and how often it does.',
    'Explain why substeps raise that speed and never remove it.',
    'Find a time of impact on a flat side and on a round end: continuous collision detection, by a ray cast.',
    'Follow a ball through two bounces in one step.',
  ],
  needs: ['vectors', 'distance-to-a-segment', 'reflection', 'paddle-hits'],
  before:
    'Solving a linear equation, Pythagoras, and the dot product as a shadow. Bring a strip of masking tape for the floor.',
  plan: [
    {
      minutes: 7,
      title: 'Eyes shut',
      text: 'Tape a line on the floor. A student paces across it while the class, eyes shut, looks only when you clap after each pace. Did anyone see a foot on the tape? Repeat heel to toe. Then show the first slide, and set question 1.',
    },
    {
      minutes: 10,
      title: 'Their cures',
      text: 'Collect cures on the board, and try the thicker wall and the substeps on the slides. For each, ask someone to name a speed that beats it. Set question 2.',
    },
    {
      minutes: 12,
      title: 'Ask when',
      text: 'Give the radius to the wall. Then ask in words: “It has 45 to go, and goes 100 in a step. How much of the step does it need?” Write the formula only after they have answered. Set question 3.',
    },
    {
      minutes: 9,
      title: 'Round the end',
      text: 'Thread the ball onto the wall, and ask what was left out. Have them find the right angle in the close-up before you name any side. Set question 4.',
    },
    {
      minutes: 8,
      title: 'Spend the change',
      text: 'Vote on the three ways to finish a step, and try each. Start question 5 in pairs, and end on the box at a million pixels a second.',
    },
    {
      minutes: 4,
      title: 'Exit question',
      text: 'Look for “a fraction of the step” in their answers, and for a second sweep. Anyone who stops at the bounce should do question 5 again.',
    },
  ],
  stops: [
    {
      figure: 'slip',
      case: 'before',
      show: 'Take a vote, and step forward one frame. Then try 11 and 6 pixels a frame.',
      ask: 'The ball is 1 pixel from the wall, and moves 20 a frame. What will the game see in the next frame?',
      answer: `A ball that is clear on the far side. The strip in which it touches is only ${numbers.zone} wide.`,
    },
    {
      figure: 'odds',
      case: 'fast',
      show: 'Thicken the wall as far as it goes, and watch where the curve leaves the floor.',
      ask: `The ball’s radius is ${numbers.radius}. How thick must the wall be to catch every throw at ${numbers.fast} pixels a frame?`,
      answer: `46 pixels, far off the slider. The reach must be ${numbers.fast}: the ball gives ${numbers.radius}, and half the wall the other 23.`,
    },
    {
      figure: 'substeps',
      case: 'one',
      show: 'Add substeps one at a time, watching the curve. Then raise the speed to 64.',
      ask: `The reach is ${numbers.reach}. How many substeps make every throw safe at ${numbers.safeWithFour} pixels a frame?`,
      answer: `Four, so that each is ${numbers.reach} long. Any faster, and some throws get through again.`,
    },
    {
      figure: 'morph',
      case: 'circle',
      show: 'Slide all the radius over to the wall, with the class watching the green centre.',
      ask: 'The ball shrinks, and the wall swells by as much. Do they touch sooner, later or at the same time?',
      answer:
        'At the same time. Only the sum of the two radii matters, so we may treat the ball as a point.',
    },
    {
      figure: 'flat-side',
      case: 'worked',
      show: 'After the answer, drag the tip straight up and down, and then shorten the arrow.',
      ask: `The ball’s radius is ${numbers.radius}. What fraction of this step has gone when it touches the wall?`,
      answer: `$(50 − ${numbers.radius}) ÷ 100 = ${numbers.sideT}$. If you said a half, you waited for the centre to arrive.`,
    },
    {
      figure: 'open-ends',
      step: 1,
      show: 'Play it, then sweep the ends too and play it again.',
      ask: 'This game tests only whether the centre crosses a dashed side. What will the ball do?',
      answer:
        'It slides onto the wall like a bead on a wire. It comes in by the end, and crosses neither side.',
    },
    {
      figure: 'round-end',
      case: 'worked',
      show: 'Afterwards, move the path outwards until the triangle closes up.',
      ask: `$R$ is ${numbers.radius}, and the whole motion is 100 long. How long is the green side, and what is $t$?`,
      answer: `It is 4, by Pythagoras. The centre travels 50 − 4, so $t = ${numbers.endT}$.`,
    },
    {
      figure: 'rest-of-step',
      case: 'once',
      step: 0,
      show: 'Step once. Then choose “Stop”, and last “Sweep again”.',
      ask: 'The ball heads down and left. We sweep, bounce it, and let it fly on for the rest of the step. Is that safe?',
      answer: `No. Nobody tests the second leg, so it goes through the paddle to ${numbers.onceEnd}. It should end at ${numbers.cornerEnd}.`,
    },
    {
      figure: 'any-speed',
      case: 'million',
      step: 0,
      show: 'Collect guesses, and step just once.',
      ask: 'A million pixels a second, at 60 frames a second, in a box 130 wide. Roughly how many bounces in one step?',
      answer:
        'A few hundred: the step is nearly 17,000 pixels long. The other ball leaves without a single one.',
    },
  ],
  misconceptions: [
    {
      figure: 'slip',
      case: 'pushed',
      belief: 'If the game sees the ball touching, the ball is safe.',
      response:
        'This one was seen, but beyond the middle, so the shortest way out was the far side. Step back a frame and have them add 11 to its place.',
    },
    {
      figure: 'odds',
      case: 'safe',
      belief: 'I threw it five times and it bounced, so the wall works.',
      response:
        'At this speed one throw in eight gets through. Five throws from random places all bounce about half the time.',
    },
    {
      figure: 'flat-side',
      params: { p: vec(0, -24), end: vec(100, 26) },
      belief: 'To find $t$, divide by the length of the motion.',
      response: `This arrow is about 112 long, yet $t$ is still ${numbers.sideT}. Drag its tip up: the length changes, and the closing distance and $t$ don’t.`,
    },
  ],
  support:
    'Keep every path horizontal and every motion 100 long, so that $t$ is the gap read as a percentage. Let them slide a coin along the arrow until it meets the wall, and mark its centre.',
  stretch:
    'Two balls are both moving. Ride along with one of them: what is the other’s motion now, and what is the reach? Show that `sweepPeg` already finds their time of impact.',
  exit: {
    ask: 'A sweep returns $t = 0.25$. What does that number mean, and what must the game do before it draws the frame?',
    answer:
      'The ball touches a quarter of the way through the step. Move it there, bounce it, and sweep the other three quarters.',
  },
};
