import { vec } from '../../physics/math/vector.ts';
import type { Guide } from '../../teaching/guide.ts';
import { numbers } from './numbers.ts';

export const guide: Guide = {
  overview:
    'One brick takes two clamps, and a class gets that quickly. The lesson turns on the second brick: code that is right for each brick alone goes wrong for a row of them. Show each bug from frame 0 and take a vote before you play it. Students will want to patch the seam with a special case, so keep asking what the ball would really have touched first. If time runs short, drop the tie and keep the seam.',
  goals: [
    'Find the closest point of a box by clamping each coordinate.',
    'Work out the normal and the bounce at a face and at a corner.',
    'Explain the double flip and the ghost collision at a seam, and why taking the earliest hit cures both.',
  ],
  needs: ['distance-to-a-segment', 'reflection', 'tunnelling'],
  before:
    'Pythagoras, clamping a number, and reflecting a velocity in a unit normal. Bring two books of the same size, a jar lid and a pencil.',
  plan: [
    {
      minutes: 4,
      title: 'One shot',
      text: 'Take three aims from the class and keep the scores on the board. Change the best by half a degree, and ask where the two paths parted.',
    },
    {
      minutes: 11,
      title: 'Two clamps and a rounded box',
      text: 'Cover one axis of the closest-point figure and watch only the other. Then roll the lid round a book and ask what path its centre takes at a corner. Set worksheet questions 1 and 2.',
    },
    {
      minutes: 10,
      title: 'The corner',
      text: 'Have everyone point the way that the grazing ball will go. Hold the lid against a book’s corner, with the pencil from corner to centre as the normal. Pairs do question 3, checking that the speed is still 5.',
    },
    {
      minutes: 14,
      title: 'Two bricks',
      text: 'Two students are bricks, each with one rule: if the ball touches you, turn it round. A third walks at the join. Then step through the double flip and the seam, and slide the lid up to the two books to see what it meets first. Show the tie last.',
    },
    {
      minutes: 7,
      title: 'Play, and catch a corner',
      text: 'Collect guesses for the long wait, and then let them play with the maths showing. Each pair must pause on one bounce whose normal leans. Questions 4 and 5 make good homework.',
    },
    {
      minutes: 4,
      title: 'Exit question',
      text: 'Look for “earliest” or “first in time”. An answer that reorders the list has only moved the bug to the other side of the seam.',
    },
  ],
  stops: [
    {
      figure: 'one-shot',
      params: { aim: 28.5 },
      step: 0,
      show: 'Play the shot, and then turn the aim to 29° with an arrow key.',
      ask: 'We’ll fire this shot, and then another half a degree to its right. Will they end in about the same place?',
      answer:
        'No. The first clips a corner on its way back up. The second just misses that corner, and gets in behind the bricks.',
    },
    {
      figure: 'closest-point',
      case: 'corner',
      show: 'Drag $p$ where they tell you to, until $q$ moves.',
      ask: 'Where else can $p$ go without $q$ moving at all?',
      answer: `Anywhere right of $x = 8$ and above $y = 2$. Both clamps act there, so $q$ stays at ${numbers.closest}.`,
    },
    {
      figure: 'rounded-box',
      case: 'phantom',
      show: 'Afterwards, shrink the radius and ask whether the percentage error shrinks too. It doesn’t.',
      ask: 'The radius is 1.5. The centre is 1.4 sideways and 1.4 down from the corner. How wide is the gap?',
      answer:
        'About 0.48, since Pythagoras puts the centre 1.98 from the corner. The square test calls this a hit.',
    },
    {
      figure: 'corner',
      case: 'graze',
      step: 0,
      show: 'Play it, and then switch the true normal off to compare.',
      ask: 'This ball will only just clip the corner. Will it leave upwards, horizontally or downwards?',
      answer:
        'Downwards, and to the left. The normal is nearer horizontal than vertical, so it turns the fall aside without reversing it.',
    },
    {
      figure: 'double-flip',
      params: { lane: 100, fixed: false },
      step: 0,
      show: 'Step to frame 4, and have them trace the loop aloud before you go on.',
      ask: 'Every brick that the ball touches flips it. What happens when it hits the join between two?',
      answer:
        'It breaks both and passes through. Two flips in one step leave the velocity as it was.',
    },
    {
      figure: 'seam',
      params: { lane: 103, fixed: false },
      step: 0,
      show: 'Stop at frame 3 and ask whose corner that is. Then try 97, and then the earliest hit.',
      ask: 'We move, and then bounce off the first touched brick in the list. Will this ball come straight back?',
      answer: `No. It sinks in far enough to reach the first brick’s corner, and is kicked sideways at ${numbers.seamKick}. This is a ghost collision.`,
    },
    {
      figure: 'dead-heat',
      params: { gap: 6, order: 'left' },
      step: 0,
      show: 'Agree on the answer first. Then play all three rules, and see which gives it.',
      ask: 'The ball will meet both corners at the same instant. With no arithmetic, which way should it leave?',
      answer:
        'Straight back, since nothing tells left from right. Taking the corners in turn gets this wrong, and adding the normals gets it right.',
    },
    {
      figure: 'least-angle',
      params: { angle: 1, limited: false },
      step: 0,
      show: 'Let it run while they guess, until somebody begs you to stop.',
      ask: `At ${numbers.speed} pixels a second and 1° from horizontal, how long will it take to come down ${numbers.drop} pixels?`,
      answer: `About ${numbers.longWait} seconds. A least angle of ${numbers.leastAngle}° cuts that to ${numbers.shortWait}.`,
    },
    {
      figure: 'bricks',
      case: 'maths',
      show: 'Let a student play. Pause on a surprising bounce, and wind back to it.',
      ask: 'Which bounces in this game would a real ball not make?',
      answer:
        'The paddle’s, which aim by where the ball lands, and any turned to the least angle. Nor would a real ball gain speed from a brick.',
    },
  ],
  misconceptions: [
    {
      figure: 'closest-point',
      params: { p: vec(7.5, 7) },
      belief: 'The closest point lies on the way to the middle of the brick.',
      response:
        'That is true of a circle. Lay a ruler from $p$ to the middle: it enters the brick well to the left of $q$, and takes longer to get there.',
    },
    {
      figure: 'corner',
      params: { lane: -1, fixed: true },
      belief: 'A corner’s normal is always at 45°, or a corner sends the ball straight back.',
      response:
        'Slide the drop and watch the normal swing. A corner has no direction of its own, so the round ball supplies one.',
    },
    {
      figure: 'seam',
      case: 'moment',
      belief: 'The kick comes from a crack between the bricks, or from rounding.',
      response:
        'These bricks meet exactly, at whole numbers. Aim at 97, the mirror image, and the kick has gone. Only the order of the list tells the two sides apart.',
    },
  ],
  support:
    'Begin on a number line: which number from 2 to 8 is nearest to 11, to 5 and to 0? Then do it twice, once for each axis. For the corner, draw the flat wall that touches the ball there, and bounce off it with a protractor.',
  stretch:
    'Send a ball with velocity $(3, 4)$ exactly into the inside corner of a room. Where does adding the normals send it, and where do two separate bounces send it? For which velocities do the two agree?',
  exit: {
    ask: 'After a move, a ball overlaps two bricks. How should the game have chosen which one it bounces off?',
    answer:
      'By sweeping against both and taking the earliest hit, whatever their order in the list. If they tie, add the normals and bounce once.',
  },
};
