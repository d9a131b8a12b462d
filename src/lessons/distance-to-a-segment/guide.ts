import { vec } from '../../physics/math/vector.ts';
import type { Guide } from '../../teaching/guide.ts';
import { A, B, numbers } from './numbers.ts';

export const guide: Guide = {
  overview:
    'Everything hangs on $t$ counting band lengths, not squares. Students who have that will invent the clamp for you, and students who haven’t will divide by the length once and wonder why the book has a square. So spend your time on the two rulers, and hurry the Pythagoras. Ask for a guess at $\\hat t$ from the picture before every calculation: an answer of 3.2 for a foot that is plainly on the band then corrects itself.',
  goals: [
    'Name any point on a line by one number, $t$ (a lerp), and say which values lie on the segment.',
    'Project a point onto a line, and explain both divisions by the length.',
    'Clamp and measure to find the distance to a segment, even one with no length, for circle and line segment collision.',
  ],
  needs: ['vectors', 'distance-to-a-line'],
  before:
    'The dot product as a shadow times a length, and Pythagoras. Bring a length of elastic with a pen mark at its middle, some string and a curtain ring.',
  plan: [
    {
      minutes: 4,
      title: 'Two tapes',
      text: 'Recall the bounce off thin air. Show the two boards, and have the class say in their own words what the second tape knows.',
    },
    {
      minutes: 9,
      title: 'Slide',
      text: 'Two students hold the elastic as pegs. Call out values of $t$ for a third to stand at, ending with 2 and −1. Stretch it: the mark moves, but its $t$ doesn’t. Set worksheet question 1.',
    },
    {
      minutes: 14,
      title: 'Project',
      text: 'Take a vote on the two rulers before you stretch the band. Write the two divisions on separate lines, and only then join them into a square. Set question 2, guess first.',
    },
    {
      minutes: 12,
      title: 'Clamp and measure',
      text: 'Thread the ring on the elastic, tie the string to it, and pull gently while you walk past one end. The ring follows you, then stops at a hand. Show the valley, name the clamp, and set question 3.',
    },
    {
      minutes: 8,
      title: 'The capsule, and one hole',
      text: 'Have them draw question 4 before you show the regions, and look for square ends as you walk round. Then put both pegs in one hole. Question 5 can go home.',
    },
    {
      minutes: 3,
      title: 'Exit question',
      text: 'On paper, with no formula in sight. Anyone whose first $\\hat t$ is 4 is still counting in grid units, and needs the rulers again.',
    },
  ],
  stops: [
    {
      figure: 'two-answers',
      case: 'beside',
      show: 'Carry the balloon slowly alongside the band, and on past peg $b$.',
      ask: 'The two tapes agree here. Where will they first disagree as the balloon moves along?',
      answer:
        'As soon as the end of the first tape slides past a peg. The second stays on that peg, and is the longer from then on.',
    },
    {
      figure: 'slide',
      case: 'half',
      show: 'Collect coordinates, then slide the bead back through $a$.',
      ask: `The pegs are at ${numbers.a} and ${numbers.b}. What $t$ would put the bead at (0, 0.25)? Is it on the band?`,
      answer:
        'It is a quarter of a band behind $a$, so $t = −0.25$. That is on the line, but off the band.',
    },
    {
      figure: 'rulers',
      case: 'worked',
      show: 'Vote on each of the three, then drag $b$ out to 8.',
      ask: 'Stretch the band. Do the shadow, the dot product and $\\hat t$ each grow, shrink or stay?',
      answer: `The shadow stays ${numbers.shadow}. The dot product grows, and $\\hat t$ shrinks, since less of a longer band is in shadow.`,
    },
    {
      figure: 'project',
      show: 'Let a student drag $p$ while the others watch the foot.',
      ask: 'Leave the pegs alone. Which way can $p$ move without changing $\\hat t$?',
      answer: `Straight towards the line or away from it, at a right angle. The foot stays put, so $\\hat t$ stays ${numbers.tHat}.`,
    },
    {
      figure: 'valley',
      show: 'Slide the tape towards $b$, and watch its dot walk downhill.',
      ask: 'The tape must end on the band. Could any move of the balloon give the graph two best places?',
      answer:
        'No. The graph is always one valley, so the best place is its bottom or, as here, the peg nearest to the bottom.',
    },
    {
      figure: 'clamp',
      case: 'beside',
      show: 'Take the balloon past $b$, and then back behind $a$.',
      ask: 'Here the two numbers are equal. What is $t^*$ when $\\hat t$ is 1.5? When it is 2? When it is −0.2?',
      answer: '1, 1 and 0. However far the foot goes, the closest point waits at the peg.',
    },
    {
      figure: 'measure',
      case: 'far',
      show: 'Have them work it from the dashed triangle before you reveal $d$.',
      ask: 'Last lesson’s formula gave 0 for this balloon. What do the four steps give, and why the difference?',
      answer: `${numbers.farD}. The balloon is on the line, at $\\hat t = ${numbers.farTHat}$, but the clamp makes us measure to peg $b$.`,
    },
    {
      figure: 'regions',
      show: 'Take the radius to both ends of its slider.',
      ask: 'Make the balloon twice as wide. What happens to the capsule, and to the two dashed lines?',
      answer:
        'The capsule gets twice as thick. The lines don’t move: the closest point depends on the centre, and never on the radius.',
    },
    {
      figure: 'one-hole',
      show: 'Drag $b$ onto $a$, reveal the verdict, and then switch on the guard.',
      ask: 'The balloon is pressed on peg $a$. What will the test say when $b$ is put in the same hole?',
      answer:
        '“Clear”, wrongly. $\\hat t$ is 0 ÷ 0, so $d$ is `NaN`, and `NaN` is never less than or equal to the radius.',
    },
  ],
  misconceptions: [
    {
      figure: 'rulers',
      case: 'long',
      belief: '$t$ is a distance, so one division by the length is enough.',
      response: `One division gives ${numbers.shadow}. Have them put that into $s(t)$: it lands more than three bands away, yet the foot is not even halfway to $b$.`,
    },
    {
      figure: 'measure',
      case: 'beside',
      belief: 'The closest point is whichever peg is nearer.',
      response: `Have them measure to both pegs. Each is more than 3 away, and the tape is only ${numbers.d}.`,
    },
    {
      figure: 'measure',
      params: { a: A, b: B, p: vec(7, 1) },
      belief: 'If the balloon is to the right of $b$, it is past the end.',
      response:
        'This one is two squares to the right of $b$, and its foot is still on the band. “Past the end” is measured along the band, and not along the grid.',
    },
  ],
  support:
    'Start with a horizontal band from (0, 0) to (10, 0). The shadow is then the balloon’s $x$, and $\\hat t$ is a tenth of it. Find the closest point by eye, and let the formula agree.',
  stretch:
    'A laser starts at $a$ and shines through $b$ for ever. Which step changes, and what shape are its hits? Then: how could the touching test do without its one square root?',
  exit: {
    ask: 'A band is 10 long. The shadow of $p − a$ runs 4 units towards $b$. What are $\\hat t$ and $t^*$? And if the band were 2 long?',
    answer:
      'Both are 0.4. On the short band $\\hat t$ is 2, which clamps to $t^* = 1$: the closest point is peg $b$.',
  },
};
