import { vec } from '../../physics/math/vector.ts';
import type { Guide } from '../../teaching/guide.ts';
import { numbers } from './numbers.ts';

export const guide: Guide = {
  overview:
    'There is no new maths here, only five comparisons, and the lesson is really about debugging: reading a symptom back to the line that caused it. Most classes think of the two ends and of “has it got there?” by themselves. Hardly anyone thinks of checks 1 and 3, so let those bugs surprise them. The article leaves the rattle for them to explain: the ball is still in the zone after a bounce, so it flips in every step, and an even number of flips leaves it falling. The commonest stumble is that a ball’s bottom is at $y + r$. The lesson ends in the course’s homework, a playable game in three steps; allow about an hour for it, and start the first step in class.',
  goals: [
    'Turn “the ball hits the paddle” into five comparisons, with $y$ pointing down.',
    'Name the missing check from the bug that it lets in.',
    'Say where the five checks fail: at the corners, and above $2r$ a step.',
    'Write a playable game, the start of Breakout, from three functions.',
  ],
  needs: ['overshoot'],
  before:
    'Inequalities, and joining conditions with “and”. For the homework, `if`, `return` and reading an object’s fields in JavaScript. Bring a ruler and a paper disc to hold against the board.',
  plan: [
    {
      minutes: 7,
      title: 'Write the rule',
      text: 'Hold the ruler and the disc against the board, and ask for a rule that says when the disc should bounce. Obey each suggestion to the letter, in the silliest place that it allows. Then show the paddle that can’t miss.',
    },
    {
      minutes: 10,
      title: 'Five human lamps',
      text: 'Give five students a check each, and have them stand while it passes. Drag the ball slowly about and let the class correct them. Set worksheet questions 1 and 2.',
    },
    {
      minutes: 12,
      title: 'Take one away',
      text: 'Each of these slides opens with all five checks working. Have pairs sketch the path that they expect before you switch one off. Step through the rattle a frame at a time, counting the flips aloud, then set question 3.',
    },
    {
      minutes: 9,
      title: 'Honest shortcuts',
      text: 'Show the late save, the corners and the fast ball. For each, ask whether a player would notice, and whether they would mind. Questions 4 and 5 are for those who finish early.',
    },
    {
      minutes: 9,
      title: 'Start the homework',
      text: 'Let one student play a round, then have everyone open step 1 and get the left wall working before they leave. Code is saved in the browser that it was typed in, so those who will change computers should copy it out.',
    },
    {
      minutes: 3,
      title: 'Exit question',
      text: 'Ask for the check’s number and a reason. Anyone who answers 3 should step through the rattle again before trying step 2.',
    },
  ],
  stops: [
    {
      figure: 'no-ends',
      show: 'Switch on check 4 alone, let them celebrate, then drag the paddle to the far left.',
      ask: 'If we check that the ball is right of the paddle’s left end, is this bug cured?',
      answer:
        'Only on this side. With the paddle on the left, the ball bounces off thin air again. Each end needs its own check.',
    },
    {
      figure: 'five-checks',
      show: 'Take guesses, then drag the ball round every part of the picture, and try it moving up.',
      ask: 'Three lamps are lit. What is the fewest that you can light, and where?',
      answer:
        'Two. One of checks 2 and 3 always passes, and so does one of 4 and 5. Put a rising ball off any corner of the zone.',
    },
    {
      figure: 'mid-air',
      params: { reached: true },
      step: 0,
      show: 'Have someone point to the spot, then switch check 2 off and play.',
      ask: 'If we switch off check 2, “reached”, where will this ball bounce?',
      answer:
        'In mid-air, as soon as its centre is over the left end. The hit zone has lost its top edge.',
    },
    {
      figure: 'from-below',
      params: { notPast: true },
      step: 0,
      show: 'Play the fair miss first. Then switch check 3 off and play it again.',
      ask: 'This ball misses. Can switching off check 3, “not past”, change that?',
      answer:
        'Yes. It drifts under the paddle, passes the other four checks, and rises through from below.',
    },
    {
      figure: 'rattle',
      params: { down: true },
      step: 5,
      show: 'Switch check 1 off, and go on one frame at a time.',
      ask: 'The ball has just bounced. Without check 1, “down”, what would happen on the next frame?',
      answer:
        'It is still in the zone, so it flips again, and on every frame after that until it runs off the end.',
    },
    {
      figure: 'late-save',
      params: { late: 0 },
      step: 0,
      show: 'Play it on time, then make the paddle as late as it can be.',
      ask: `If the paddle comes ${numbers.lateFrames} frames late, the ball is ${numbers.overshoot} pixels too low. How far would a wall’s fold move it?`,
      answer: `Twice the overshoot: ${numbers.jump} pixels at once, for a ball that falls ${numbers.lateFall} a frame. So we leave the position alone.`,
    },
    {
      figure: 'corners',
      show: 'Take a vote, then drag the ball slowly to the right until the verdict changes.',
      ask: 'This falling ball overlaps the paddle’s corner. Do the five checks call it a hit?',
      answer:
        'No. Its centre is left of the left end, so check 4 fails, although the ball is touching.',
    },
    {
      figure: 'too-fast',
      params: { fall: 12 },
      step: 0,
      show: 'Raise the fall a notch at a time. At each speed, try several starts.',
      ask: 'How far can this ball fall in a frame and be sure of being caught, wherever it starts?',
      answer: `${numbers.zoneHeight} pixels, the height of the zone. Any more, and one dot can land above it and the next below.`,
    },
    {
      figure: 'game',
      show: 'Let a volunteer play while the class watches the speed.',
      ask: `This ball is ${numbers.gameZone} pixels wide, and it speeds up with every point. Why must the speeding up stop?`,
      answer: `Above ${numbers.gameZone} pixels a step it could jump the hit zone, and a perfect player would lose. The game stops at ${numbers.gameStep}.`,
    },
  ],
  misconceptions: [
    {
      figure: 'five-checks',
      case: 'worked',
      belief: 'The bottom of the ball is at $y − r$.',
      response: `That is true in a maths lesson. Open the typed fields and drag the ball down: $y$ grows. Here its bottom is at ${numbers.bottom} and its top at ${numbers.top}.`,
    },
    {
      figure: 'five-checks',
      params: { center: vec(200, 111) },
      belief: 'It is a hit when the ball’s centre is inside the paddle.',
      response:
        'This centre is well above the paddle, and the ball is already touching. Ask how the game would look if it waited for the centre.',
    },
    {
      figure: 'rattle',
      case: 'odd',
      belief: 'The ball flew away, so the code works.',
      response:
        'Count the bounces here: nine, and each would score. Move the paddle three pixels to the right, and the same code drops the ball.',
    },
    {
      figure: 'too-fast',
      case: 'after',
      belief: 'A thicker paddle would stop the fast ball.',
      response:
        'Have them hunt for `paddle.height` in the five checks. It isn’t there: the zone’s height comes from the ball.',
    },
  ],
  support:
    'Draw the hit zone first, and treat the ball as a dot that is in it or not. In the homework, start with step 2, which is the shortest, and add one check for each run.',
  stretch:
    'In step 3, make the paddle shrink with every point. The cases will object, but the game will run. Then invent a test that catches a ball at any speed, using where it was before the step as well as where it is.',
  exit: {
    ask: 'In a friend’s game, one hit sometimes scores five points. Which check is missing, and how do you know?',
    answer:
      'Check 1. The ball stays in the zone for several frames, and each counts as a hit because nobody asks whether it is moving down.',
  },
};
