import { vec } from '../../physics/math/vector.ts';
import type { Guide } from '../../teaching/guide.ts';
import { numbers } from './numbers.ts';

export const guide: Guide = {
  overview:
    'Students believe that the ball on a screen moves, and the lesson starts when they accept that it only jumps. After that there is one idea, the fold, and it is best met in paper before it is met in symbols. Expect two stumbles: creasing at the wall instead of one radius short of it, and stopping after one overshoot because the ball looks fine there. Ten figures are a lot for one period. If time runs short, leave gravity for a physics lesson on energy, but keep the three screens.',
  goals: [
    'Explain why a game finds a ball already inside a wall, and measure its penetration depth.',
    'Fold an overshoot back at any wall, with or without restitution.',
    'Say when one fold is wrong: a ball already leaving, a very long step, or gravity.',
    'Explain why a game needs a fixed timestep, what its accumulator holds, and why the picture can judder.',
  ],
  needs: ['vectors', 'reflection'],
  before:
    'Subtracting negative numbers, and coordinates with $y$ pointing down. Bring a sheet of thin paper and a dark pen for each student.',
  plan: [
    {
      minutes: 8,
      title: 'Walk like a game',
      text: 'Chalk a wall on the floor. A volunteer takes equal strides towards it with eyes shut, and may look only after each stride. Ask where they are when they first know that they have crossed it. Then show the first two figures.',
    },
    {
      minutes: 10,
      title: 'Fold the paper',
      text: 'Everyone draws a wall, a dashed line one radius from it, and a step that crosses both. They crease along the dashed line and trace the tip through. Have them measure how far the tip moved, and let someone notice that it is twice the overshoot. Then run the two rules side by side.',
    },
    {
      minutes: 10,
      title: 'Any wall',
      text: 'Worksheet questions 1 and 2. Walk round looking for creases on the wall itself. Those who finish can check with the corner figure that no wall needs its own signs.',
    },
    {
      minutes: 12,
      title: 'Try to break it',
      text: 'Take a vote before each of the trapped ball, the soft wall and the long step. After each, ask what the fold had been assuming. Set questions 3 and 4.',
    },
    {
      minutes: 7,
      title: 'Two things about time',
      text: 'Play the climbing ball and ask who is paying for the height. Then race the three screens, and ask which one they would rather play on.',
    },
    {
      minutes: 3,
      title: 'Exit question',
      text: 'An answer of 95 added the overshoot once, and 97 forgot the radius. Set questions 5 and 6 and the code exercise for home: the next lesson’s homework builds on it.',
    },
  ],
  stops: [
    {
      figure: 'frames',
      step: 3,
      show: 'Take one step, play to the end, then raise the frame rate.',
      ask: 'The ball has almost reached the ceiling. Where will the next frame draw it?',
      answer:
        'Deep inside the ceiling. The touch falls between two frames, where the game can’t see it.',
    },
    {
      figure: 'close-up',
      step: 0,
      show: 'Collect answers, step twice, and compare the ball with the ring.',
      ask: `It moves by ${numbers.velocity} a frame, and flips once it is past the dashed line. Where is it after two frames?`,
      answer: `At ${numbers.flipped2}, by way of ${numbers.flipped1}. A real ball would be at ${numbers.folded2}.`,
    },
    {
      figure: 'mirror',
      case: 'open',
      show: 'Fold it slowly, and stop for a moment at halfway.',
      ask: 'The centre should have turned at $y = 5$, and has reached $y = −10$. Where would a real ball be?',
      answer: `At $y = 20$. One overshoot of ${numbers.overshoot} gets it back to the line, and a second finishes its journey.`,
    },
    {
      figure: 'side-by-side',
      params: { speed: 3 },
      step: 0,
      show: 'Let it run for several bounces, then raise the speed.',
      ask: 'This ball is slow, so it hardly sinks in. Will the flipped one stay in its ring?',
      answer:
        'No. It is a little late out of each bounce, and the delays add up. Only the folded ball stays.',
    },
    {
      figure: 'corner',
      params: { end: vec(74, 40) },
      show: 'Drag the end through the floor, then the ceiling, then a corner.',
      ask: 'If this step ended at $y = 70$, past a contact at 55, what would the overshoot be? Does the rule change?',
      answer: 'It is $55 − 70 = −15$. The same rule works: adding it twice lifts the ball to 40.',
    },
    {
      figure: 'stuck',
      step: 0,
      show: 'Step through the flip, then try the other two rules.',
      ask: 'This ball starts in the ceiling, drifting out at 2 pixels a frame. What will the flip do to it?',
      answer: 'Trap it. It is still inside after each step, so it is turned round in every frame.',
    },
    {
      figure: 'soft-wall',
      case: 'lively',
      show: 'Slide $e$ to 0.4, and then ask about 0.',
      ask: 'With a restitution of 0.4, how far below the line will the ball end? How far must we move it?',
      answer:
        'It ends $0.4 × 15 = 6$ below the line, so we move it 21. That is $(1 + e)$ overshoots.',
    },
    {
      figure: 'long-step',
      step: 0,
      show: 'Take one step, and then switch on “Keep folding”.',
      ask: `The centre must stay between 10 and 90. It moves ${numbers.speed} to the right. Where does one fold leave it?`,
      answer: `At ${numbers.oneFold}, inside the other wall. A second fold brings it to ${numbers.twoFolds}.`,
    },
    {
      figure: 'gravity',
      step: 0,
      show: 'Play it, then bounce at the instant of contact and play it again.',
      ask: 'The floor is perfectly springy, and we fold each bounce. Will the ball come back lower, to the same height, or higher?',
      answer: `Higher: from ${numbers.drop} to about ${numbers.foldedPeak} at the first bounce. The fold lifts it without taking any speed away.`,
    },
    {
      figure: 'screens',
      step: 0,
      show: 'Race them, then switch on the fixed step and race again.',
      ask: 'Each ball moves 2 pixels a frame. How far will each go in one second?',
      answer: '60, 120 and 288 pixels. With a fixed step, all three go 120.',
    },
  ],
  misconceptions: [
    {
      figure: 'side-by-side',
      params: { speed: 3 },
      step: 150,
      belief: 'A pixel or two in the wall can’t matter.',
      response:
        'This ball never sinks more than 3 pixels, and look how far it is from its ring. Each bounce adds a delay, and nothing ever takes one away.',
    },
    {
      figure: 'mirror',
      params: { fold: 0.5 },
      belief: 'Putting the ball back against the wall is enough.',
      response:
        'That is this picture, half folded. Ask what a real ball did with the time after it touched. It didn’t wait at the line.',
    },
    {
      figure: 'screens',
      case: 'fixed',
      belief: 'A fixed step means a fixed frame rate.',
      response:
        'Play it, and watch the top lane: it is drawn half as often as the middle one, and takes two steps each time. Steps belong to the world, and frames to the screen.',
    },
    {
      figure: 'screens',
      case: 'fixed',
      belief: 'With a fixed step, a faster screen gives smoother motion.',
      response: `Not by itself. In the bottom lane, ${numbers.stillFrames} of the ${numbers.fastRate} frames show the ball where it already was. Ask where they would draw it when half a step is owed: halfway between its last two positions.`,
    },
  ],
  support:
    'Stay on one axis, with a number line and a counter. Count the squares past the line, and count the same number back from the line. Use the floor first, where no position is negative.',
  stretch:
    'Find where a ball ends up after a step of any length without a loop. Its motion repeats every time it has crossed the box and come back, so a remainder will do most of the work. Or derive the landing speed of a dropped ball from its average speed, before reading how the lesson does it.',
  exit: {
    ask: 'A floor is at $y = 100$. A falling ball of radius 5 ends a step at $y = 103$. Where does a perfect bounce put it?',
    answer: 'At 87. It touched at 95, so the overshoot is −8, and we add that twice.',
  },
};
