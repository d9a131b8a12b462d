import type { Guide } from '../../teaching/guide.ts';
import { numbers } from './numbers.ts';

export const guide: Guide = {
  overview: `Students build Breakout from an empty file, in ${numbers.stages} stages and ${numbers.lines} lines. It needs only lessons 1 to 7, so it can end a short course as well as the full one. The physics is revision. What is new is that the browser is in charge: it calls the program when a frame is due or a key goes down, and the program must remember everything in between. Fifty minutes is enough to run every stage and make one change. Typing the whole program takes a second session. Every stage can be saved as a working file, so a student who is lost can rejoin at the next one.`,
  goals: [
    'Draw rectangles and circles on a canvas, with $y$ pointing down.',
    'Explain a game loop, and why it keeps `update` apart from `draw`.',
    'Turn key and pointer events into state that a step can read.',
    'Read a whole game, and add a rule of their own to it.',
  ],
  needs: ['distance-to-a-segment', 'overshoot', 'paddle-hits'],
  before:
    'Variables, functions, `if` and loops in JavaScript, but no HTML. Try saving and opening a stage on a student’s computer first. If it has no plain text editor, or won’t open local files, use “Open in the workshop” under each stage: nothing has to be installed.',
  plan: [
    {
      minutes: 5,
      title: 'Play it',
      text: 'Let a volunteer play the game at the top of the lesson. Ask the class to list all that the program must remember, and to guess how many lines it has. Keep both on the board.',
    },
    {
      minutes: 8,
      title: 'A picture',
      text: 'Show the first slide. Everyone then saves stage 2, or opens it in the workshop, and changes a colour and a position. Check now that every student can see their own change. Set worksheet question 1.',
    },
    {
      minutes: 10,
      title: 'Make it move',
      text: 'Ask for predictions, then run stage 3 and let the class explain the streak. Run stage 4 on all three screens, show the second slide, and run stage 5. Set question 2.',
    },
    {
      minutes: 10,
      title: 'Take control',
      text: 'Have everyone hold a key in stage 6 and describe what they feel, before you show the third slide. Compare stage 7. Then show the fourth slide, and set question 3.',
    },
    {
      minutes: 7,
      title: 'The rules',
      text: 'Show the last figure. Give each pair one of stages 9 to 12 to read, and ask them to explain one new line by saying what would go wrong without it.',
    },
    {
      minutes: 7,
      title: 'Make it theirs',
      text: 'Everyone opens the finished game in the workshop, changes one thing, and lets a neighbour play. Questions 4 to 6 are homework, and question 6 plans the next change.',
    },
    {
      minutes: 3,
      title: 'Exit question',
      text: 'Ask for the cause and the cure. Anyone who blames the friend’s computer should run stages 4 and 5 again.',
    },
  ],
  stops: [
    {
      figure: 'coordinates',
      show: 'Take guesses, then drag both handles to the same place.',
      ask: 'We give a rectangle and a circle the same $x$ and $y$. Will their middles be in the same place?',
      answer:
        'No. A circle is placed by its centre, and a rectangle by its top left corner, so the rectangle hangs down and to the right.',
    },
    {
      figure: 'frames-and-steps',
      params: { hertz: 120 },
      show: 'Count the steps together. Switch the fixed step on, and slide from the fastest screen to the slowest.',
      ask: 'This game was made for 60 Hz, and takes a step in every frame. How does it play at 120 Hz?',
      answer:
        'Twice as fast. With a fixed step, every second frame takes no step, and the game keeps its speed.',
    },
    {
      figure: 'held-key',
      params: { held: 100 },
      show: 'Lengthen the press slowly, past half a second. Then switch on “Remember the key”.',
      ask: 'The paddle moves on each keydown. If we hold the key four times as long as this, how far will it go?',
      answer:
        'No further. The keyboard waits about half a second before it repeats, so both presses send a single keydown.',
    },
    {
      figure: 'page-pixels',
      params: { shown: 320, rule: 'scaled' },
      show: 'Take answers. Then try the other two rules, and drag the pointer across the canvas for each.',
      ask: `The canvas starts at ${numbers.edge}, and is shown at half size. The pointer is at ${numbers.press} on the page. Where is it on the canvas?`,
      answer: `At ${numbers.onCanvas}. It is ${numbers.inside} page pixels from the edge, and each of those covers ${numbers.scale} canvas pixels.`,
    },
    {
      figure: 'brick',
      case: 'corner',
      show: 'Take a vote. Then drag the ball round the corner, and find where the answer changes.',
      ask: 'This ball is moving up and to the left. Should we reverse its $x$, or its $y$?',
      answer:
        'Its $x$. The gap is longer in $x$ than in $y$, so the ball is more beside the brick than below it.',
    },
  ],
  misconceptions: [
    {
      figure: 'coordinates',
      belief: 'The canvas knows where the ball is, so changing `ball.x` moves it.',
      response:
        'A figure like this one gives that feeling, but it is painted again for every move. Run stage 3: the canvas keeps only paint.',
    },
    {
      figure: 'frames-and-steps',
      case: 'fast',
      belief: 'A frame and a step are the same thing.',
      response:
        'Count the hollow frames, which take no step. Ask what would happen to the score if `draw` added to it.',
    },
    {
      figure: 'held-key',
      case: 'short',
      belief: 'The browser sends keydown all the time that a key is down.',
      response:
        'Have them hold a letter in any text box, and watch for the wait before the second one appears.',
    },
  ],
  support:
    'Work in the workshop, which leaves out the page half and names the line of an error. Start from a stage that runs, change one number, and run it again before changing another.',
  stretch:
    'Add a second ball. The functions all use the one `ball` and `velocity`, so they will need arguments. Then find the speed at which the ball starts to pass through the paddle, and explain it.',
  exit: {
    ask: 'Your game is fine on your laptop, but far too fast on a friend’s new phone. What is the likely cause, and the cure?',
    answer:
      'It takes one step in every frame, and the phone shows more frames in a second. Count the time that is owed, and pay it in fixed steps.',
  },
};
