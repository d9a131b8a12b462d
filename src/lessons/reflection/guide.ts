import type { Guide } from '../../teaching/guide.ts';
import { numbers } from './numbers.ts';

export const guide: Guide = {
  overview:
    'Everyone in the room can already predict a bounce, and most can quote “angle in equals angle out”. The work is in getting there with no angles at all: keep the part along, and turn round the part across. Two things cost time. Students forget that a dot product is a number, which has to be multiplied by $n$ to be an arrow again, and they lose a sign, because $n·v$ is negative and is then subtracted. Dwell on that sign early, since it is also what frees the trapped balloon. Keep the game shut until the end, or you won’t get them back.',
  goals: [
    'Split a velocity into parts along and across a band, and reflect it with one dot product.',
    'Find the normal from the closest point, beside a band or at its end.',
    'Explain why a balloon sticks, and what the check and the push each repair.',
    'Say what the coefficient of restitution changes in a bounce, and what it leaves alone.',
  ],
  needs: ['vectors', 'distance-to-a-segment'],
  before:
    'Unit vectors, the dot product as a shadow, and the closest point of a segment. Bring a ball, a heavy book to roll it at, and a full tin to play the peg.',
  plan: [
    {
      minutes: 5,
      title: 'The bank shot',
      text: 'Roll the ball at the book, and have a student turn the book until the ball reaches a target. Do the same on screen, then ask them to tell a computer how they knew.',
    },
    {
      minutes: 11,
      title: 'Along minus across',
      text: 'Let them propose “flip $y$”, then tilt the band. Build both formulas on the board, asking “number or arrow?” of each piece as you write it.',
    },
    {
      minutes: 9,
      title: 'By hand',
      text: 'Worksheet questions 1 and 2. They can mark their own with a ruler: $v^′$ must be as long as $v$, and on the same side of the band as $n$.',
    },
    {
      minutes: 7,
      title: 'The peg',
      text: 'Roll the ball at the tin three times from the same direction, a little wider each time. Ask what has changed, since the velocity hasn’t. Then show the two peg figures.',
    },
    {
      minutes: 8,
      title: 'The trap',
      text: 'Step a frame at a time, with the class calling “touching?” and “reflect!” as the code would. Let them find the missing question, then set question 3.',
    },
    {
      minutes: 7,
      title: 'Soften it, and play',
      text: 'Vote on the restitution slide, then give them four minutes of Juggle with the maths showing. Questions 4 and 5 and the two code exercises make the homework. A programming class can also read the finished model, and match its four classes to the boxes of lesson 1.',
    },
    {
      minutes: 3,
      title: 'Exit question',
      text: 'Screens shut. Anyone who answers “(2, −3)” has reflected without looking at the sign, and should step through the trap again.',
    },
  ],
  stops: [
    {
      figure: 'bank-shot',
      show: 'Take a vote on the direction, then raise the peg slowly and watch the way out swing.',
      ask: 'Should the right-hand peg go up or down? If the band turns by 10°, how far does the way out turn?',
      answer:
        'Up. The way out turns by 20°, twice as far as the band: the angle in and the angle out each change by 10°.',
    },
    {
      figure: 'split',
      case: 'worked',
      show: 'Collect guesses, then tilt the band as far as it goes.',
      ask: 'This bounce keeps the velocity’s $x$ and keeps the speed. Will it still keep both if we tilt the band?',
      answer:
        'Only the speed. What comes through untouched is the part along the band, and that is no longer $x$.',
    },
    {
      figure: 'two-forms',
      case: 'direction',
      show: 'Have a student trace the missing leg on the screen, then choose “Both”.',
      ask: 'Another walk begins by following $v$. What must its second leg be, if it is to end at the tip of $v^′$?',
      answer: `Straight across the band, 8 squares down. That is the part across, ${numbers.across}, taken away twice.`,
    },
    {
      figure: 'peg-hit',
      case: 'side',
      show: 'Press “Glancing”, and keep “End on” until they have committed themselves.',
      ask: 'Here the two forms agree. What will each do to a balloon that flies at the peg end on, in line with the band?',
      answer:
        'The first finds nothing across the band to reverse, so the balloon is skewered. The second sends it straight back.',
    },
    {
      figure: 'normals',
      show: 'Take the balloon once round the band, and then slowly through its middle.',
      ask: 'The normal points from the closest point to the centre. Is there anywhere that this recipe fails?',
      answer:
        'With the centre exactly on the band. The two points are the same, so there is no arrow to scale, and the code must pick a side.',
    },
    {
      figure: 'trapped',
      params: { rule: 'touch' },
      step: 6,
      show: 'Step on one frame, then play. Try “Check”, and then “Check and push”.',
      ask: 'The rule is “if it touches, reflect it”. The balloon has just been reflected. What happens in the next frame?',
      answer:
        'It moves out a little, still touches, and is reflected back in. That happens in every frame, so it shivers along the band.',
    },
    {
      figure: 'restitution',
      case: 'perfect',
      show: 'Slide down to a half, and then to 0, where many expect the balloon to stop.',
      ask: `The balloon arrives at ${numbers.v}, with speed ${numbers.speed}. If we set $e$ to a half, how fast will it leave?`,
      answer: `At about ${numbers.softSpeed}, not 2.5. Only the part across is halved, which gives ${numbers.soft}.`,
    },
    {
      figure: 'juggle',
      case: 'maths',
      show: 'Let a volunteer play, and pause just before a bounce for the class to point the way out.',
      ask: 'A balloon is flying straight up. How would you stretch a band to send it straight to the right?',
      answer:
        'Across its path at 45°, rising to the right. The normal then lies halfway between the way in and the way out.',
    },
  ],
  misconceptions: [
    {
      figure: 'split',
      case: 'tilted',
      belief: 'To bounce, you flip the sign of $y$.',
      response:
        'It has worked in every game with horizontal walls that they have written. Have them predict the readout here by their rule, and then compare. Both numbers have changed.',
    },
    {
      figure: 'peg-hit',
      case: 'end',
      belief: 'The normal is always at a right angle to the band.',
      response:
        'Ask which way the peg is pushing on this balloon. A push at a right angle to the band couldn’t even slow it down.',
    },
    {
      figure: 'trapped',
      params: { rule: 'touch' },
      step: 7,
      belief: 'The balloon sticks because the reflection formula is wrong.',
      response:
        'Check this frame and the one before by hand: both reflections are correct. The second should never have been asked for.',
    },
    {
      figure: 'restitution',
      case: 'dead',
      belief: 'A restitution of 0 stops the ball.',
      response:
        'It stops only the motion into the band. To lose the part along as well would take friction, which our smooth band hasn’t got.',
    },
  ],
  support:
    'Draw the bounce on squared paper with a horizontal band, then turn the paper, so that they see that the triangles don’t care about the tilt. For the formula, give them four boxes to fill in order: $n·v$, the part across, twice that, and $v^′$.',
  stretch:
    'Two bands meet at a right angle, and a balloon bounces off one and then the other. Show that it always leaves in the direction from which it came, and find out why a bicycle reflector is made of tiny corners.',
  exit: {
    ask: 'A balloon with $v = (2, 3)$ touches a band whose normal is $n = (0, 1)$. What should its velocity be next, and why?',
    answer:
      'Still $(2, 3)$. Since $n·v = 3$ is positive, it is already leaving, and a reflection would send it back in.',
  },
};
