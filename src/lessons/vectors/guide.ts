import { vec } from '../../physics/math/vector.ts';
import type { Guide } from '../../teaching/guide.ts';
import { numbers } from './numbers.ts';

export const guide: Guide = {
  overview:
    'Adding and scaling go quickly, so don’t let them eat the hour. The time is needed in two places: “from $a$ to $b$” is $b − a$, which half the room will write backwards, and the two products give a number where everyone expects an arrow. Keep saying “along” for dot and “across” for cross. There are eleven figures, and a class meeting vectors for the first time can leave the mirror and the tray for another day.',
  goals: [
    'Find the move between two points, its length (or magnitude) and its direction.',
    'Predict a position from a steady velocity and a time.',
    'Say why the zero vector can’t be normalised.',
    'Read a dot product as “along” and a cross product as “across”, signs included.',
  ],
  needs: ['modelling'],
  before:
    'Coordinates, Pythagoras’ theorem and multiplying negative numbers. No trigonometry is needed: the cosine form of the dot product is only mentioned. Bring a torch and a metre rule.',
  plan: [
    {
      minutes: 9,
      title: 'Walk it',
      text: 'Have one student take four steps along the front of the room and three towards the back. Ask for the one move that would have done it, and then for the move home. Show the first three figures, and make the class say “$y$ is down” aloud.',
    },
    {
      minutes: 10,
      title: 'Make it move',
      text: 'Scale through zero, then have everyone write down where the flight will end before you play it. Set worksheet question 2, and let early finishers fly in the crosswind.',
    },
    {
      minutes: 6,
      title: 'Lose the balloon',
      text: 'Ask the class to point the way that (4, 3) goes, then (−1, 0), then (0, 0). Enjoy the hesitation: the computer has the same trouble. Drag to the centre, and set question 1.',
    },
    {
      minutes: 12,
      title: 'Shadows',
      text: 'Hold the torch high over the rule and tilt the rule up from the desk until its shadow has gone. Move to the shadow figure, then build the formula from one step right and one step down. Set question 3.',
    },
    {
      minutes: 9,
      title: 'Areas',
      text: 'Let them guess the parallelogram’s area before the cards slide. Then take $b$ round the origin while they call out the sign. Question 4 needs both products; leave 5 for homework.',
    },
    {
      minutes: 4,
      title: 'Exit question',
      text: 'Ask for a sketch with the answer. Anyone who draws two arrows in line has swapped dot for cross, which matters in the very next lesson.',
    },
  ],
  stops: [
    {
      figure: 'components',
      show: 'Afterwards, drag the balloon above the origin and ask which number has changed sign.',
      ask: 'The balloon is 4 to the right and 3 down. How far is it from the origin?',
      answer: `${numbers.length}, by Pythagoras. Going round the corner would take 7.`,
    },
    {
      figure: 'sum',
      show: 'Swing $b$ round the tip of $a$, keeping its length, and stop where the class tells you.',
      ask: 'You may turn $b$, but not stretch it. Which way makes the sum longest? Which makes it shortest?',
      answer:
        'Longest when $b$ points the same way as $a$, and shortest when it points straight back. Only in the first case do the lengths add.',
    },
    {
      figure: 'difference',
      show: 'Trace the detour through the origin with a finger before you reveal the name of the green arrow.',
      ask: 'The balloon is at $a = (2, 4)$ and the peg at $b = (7, 2)$. Is the green arrow $a − b$ or $b − a$? What are its components?',
      answer:
        'It is $b − a = (5, −2)$, the destination minus the start. The minus sign means up the screen.',
    },
    {
      figure: 'scaling',
      show: 'Have someone put a finger on the spot, then slide slowly down through zero.',
      ask: 'Here $a = (2, −1)$. Where will the green tip be when $k$ is −1.5?',
      answer:
        'At $(−3, 1.5)$: on the same line, half as long again as $a$, and pointing the other way.',
    },
    {
      figure: 'flight',
      step: 0,
      show: 'Collect answers, then play. Scrub back to a second and a half and ask again.',
      ask: `The balloon starts at ${numbers.start} with velocity ${numbers.velocity}. Where is it after ${numbers.seconds} seconds?`,
      answer: `At ${numbers.end}. Scale the velocity by ${numbers.seconds}, and add that to where it began.`,
    },
    {
      figure: 'unit',
      show: 'Drag $a$ straight towards the centre, and pause halfway. Turn on the check last.',
      ask: 'What will the balloon do if $a$ shrinks to half its length? And if it shrinks to nothing?',
      answer:
        'At half, it stays put, since the direction is the same. At nothing it vanishes: there is no direction, and the code divides 0 by 0.',
    },
    {
      figure: 'shadow',
      params: { a: vec(4, -3), b: vec(3, 0) },
      show: 'Drag $b$ out to 6. Then swing $a$ over the top until the shadow falls behind.',
      ask: 'If $b$ grows twice as long, what happens to the shadow? What happens to the dot product?',
      answer:
        'The shadow stays 4, since the ground hasn’t moved. The dot product doubles, from 12 to 24.',
    },
    {
      figure: 'mirror',
      show: 'Take a vote, fold along the mirror, and then try another angle.',
      ask: 'As $u$ turns, can the shadow that it casts on a step ever differ from the step’s shadow on it?',
      answer:
        'No. Both arrows have length 1, so folding along the mirror lays one shadow exactly on the other.',
    },
    {
      figure: 'steps',
      show: 'Ask for one leg at a time. Then lift $a$ above the origin, so that the second shadow runs backwards.',
      ask: 'A step right casts a shadow of 0.8, and a step down one of 0.6. What shadow does $a = (5, 2)$ cast?',
      answer: '$5 × 0.8 + 2 × 0.6 = 5.2$. That sum of two products is the dot product $a · u$.',
    },
    {
      figure: 'jigsaw',
      show: 'Take guesses, then slide the cards and let the class measure what is left.',
      ask: `With $a = ${numbers.sideA}$ and $b = ${numbers.sideB}$, how much green floor is there? Will sliding the cards change it?`,
      answer: `${numbers.cross}, before and after. It becomes a rectangle 6 by 5, less a block 2 by 3.`,
    },
    {
      figure: 'signed-area',
      show: 'Take $b$ once round the origin, and have the class call “now” at each change.',
      ask: 'As $b$ goes once round the origin, how many times does $a × b$ change sign, and where?',
      answer:
        'Twice: each time $b$ crosses the line of $a$ and the parallelogram is flat. Nothing happens to the sign at a right angle.',
    },
  ],
  misconceptions: [
    {
      figure: 'sum',
      params: { a: vec(4, 0), b: vec(0, -3) },
      belief: 'The length of a sum is the sum of the lengths.',
      response:
        'These arrows are 4 and 3 long. Ask who would walk 7 to get to the far corner of a field, and then measure the green arrow: 5.',
    },
    {
      figure: 'difference',
      belief: 'From $a$ to $b$ is $a − b$, in the order that you say it.',
      response:
        'Have them add their answer to $a$. They get $(2, 4) + (−5, 2) = (−3, 6)$, which is straight away from the peg. Start plus move must give the destination.',
    },
    {
      figure: 'shadow',
      case: 'level',
      belief: 'The dot product is the shadow.',
      response:
        'The shadow is 4 and the dot product is 20. Ask them to drag $b$ until the two agree, and to say what is special about it there: its length is 1.',
    },
    {
      figure: 'signed-area',
      params: { a: vec(3, 0), b: vec(0, 3) },
      belief: 'Positive means anticlockwise.',
      response:
        'It does in their maths book. Here $a$ lies along $x$ and $b$ along $y$, and the product is +9. Draw the same on thin paper, flip it top to bottom and hold it to the window to get the book’s picture.',
    },
  ],
  support:
    'Write every vector in words first, such as “4 right, 3 down”, and keep $b$ horizontal and pointing right. The shadow is then $a_x$, which can be counted in squares and checked against the formula.',
  stretch:
    'For any two arrows, square the dot product, square the cross product, and add. Compare the result with the two lengths. What is the pattern, and which right-angled triangle explains it?',
  exit: {
    ask: 'Neither $a$ nor $b$ is zero, yet $a · b = 0$. What do they look like? Could $a × b$ be 0 as well?',
    answer:
      'They are at a right angle, so there is no shadow. Their parallelogram is a rectangle, which has an area, so the cross product can’t be 0.',
  },
};
