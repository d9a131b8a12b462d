import { vec } from '../../physics/math/vector.ts';
import type { Guide } from '../../teaching/guide.ts';
import { numbers } from './numbers.ts';

export const guide: Guide = {
  overview:
    'Two short lessons meet in one tank: finding the pairs, and bouncing them. The first is hard to feel, because students see at a glance what the computer must search for, so take their eyes away and make them ask. In the second, the sticking point is that both balls get the same impulse, however unequal they are. If the class has never met momentum, give each half a period of its own.',
  goals: [
    'Find a point’s cell, and the block of cells that a search must open.',
    'Explain why testing every pair is $O(n^2)$, and when a grid brings that down to $O(n)$.',
    'Work out the impulse between two balls, and check it by their total momentum.',
  ],
  needs: ['vectors', 'reflection', 'constraints'],
  before:
    'The dot product, restitution, and rearranging an equation with fractions. Bring two coins of one kind and a heavier one for each pair.',
  plan: [
    {
      minutes: 7,
      title: 'Birthdays',
      text: 'Whose birthday is within a week of yours? Have one student ask everyone in turn, and count the questions. Then stand the class in twelve groups by month and try again. Someone born on the 30th will find the problem.',
    },
    {
      minutes: 11,
      title: 'Cells',
      text: 'The months were a grid, which programmers call a spatial hash, and choosing whom to ask was the broad phase. Show the first four figures, and let the class propose the cure for the missed joints before you switch it on. Set worksheet question 2.',
    },
    {
      minutes: 8,
      title: 'Everyone asks',
      text: 'Take written guesses for the pairs among twenty balls, then derive the count. Read one point off the plot together, since its axes multiply. Set question 1.',
    },
    {
      minutes: 15,
      title: 'Coins',
      text: 'Pairs flick one coin at another: twin at twin, light at heavy, then off centre. Collect what they saw, derive the impulse, and check it against the figure. Set question 3, and leave 4 and 5 for home.',
    },
    {
      minutes: 6,
      title: 'The tank',
      text: 'Let a student stir. Ask the class to find the line of code that makes the wave, and let them work out that there isn’t one.',
    },
    {
      minutes: 3,
      title: 'Exit question',
      text: 'Look for answers that blame the crowded cell. “The grid is broken” confuses slow with wrong.',
    },
  ],
  stops: [
    {
      figure: 'scan',
      show: 'Drag the pointer into an empty corner, and watch where the green dots fall in the list.',
      ask: 'If the pointer goes where no joint is near, how many tests does the scan save?',
      answer: `None. It makes ${numbers.joints} wherever the pointer is, since only a test can tell it that a joint is far away.`,
    },
    {
      figure: 'own-cell',
      show: 'Slide the pointer across a border, then open the cells around it.',
      ask: 'The reach is one cell wide. How many cells must we open to be sure of missing nothing?',
      answer:
        'Nine: the pointer’s own, and the eight around it. The circle can poke into the corner cells too.',
    },
    {
      figure: 'scan-and-grid',
      show: 'Have them count the cells before you reveal the numbers.',
      ask: `There are ${numbers.joints} joints in 96 cells. About how many tests will the grid make?`,
      answer: `About 3 to a cell in 9 cells, so near 28. Here it makes ${numbers.gridTests}, and finds the same joints as the scan.`,
    },
    {
      figure: 'cell-size',
      show: 'Go to both ends of the slider, with one student watching only the green joints.',
      ask: 'Make the cells far smaller than the reach. Will the search find fewer joints, more, or the same?',
      answer:
        'The same. It opens more cells to cover the same circle. Cell size changes the work, never the answer.',
    },
    {
      figure: 'every-pair',
      show: 'Take guesses, then slide to twenty and on to forty.',
      ask: `Ten balls make ${numbers.pairsOfTen} pairs. How many do twenty make?`,
      answer: `${numbers.pairsOfTwenty}, about four times as many. Each of 20 has 19 others, and that counts every pair twice.`,
    },
    {
      figure: 'growth',
      show: 'Slide up to ten thousand, then make the room stay the same.',
      ask: 'Here the room grows with the crowd. What happens to the grid’s line if it doesn’t?',
      answer:
        'It climbs as steeply as the scan’s. Ten times the balls each find ten times as many in their cells.',
    },
    {
      figure: 'two-balls',
      params: { massA: 3, massB: 1, aim: 0, e: 1 },
      step: 0,
      show: 'Vote, play it, and then try equal masses.',
      ask: `A mass of 3 hits a mass of 1 at a speed of ${numbers.speed}. Can the light ball leave faster than ${numbers.speed}?`,
      answer: `Yes, at ${numbers.speedB}. The heavy ball follows at ${numbers.speedA}, so they part at ${numbers.speed}, and the momentum is still ${numbers.momentum}.`,
    },
    {
      figure: 'ten-thousand',
      show: 'Colour by speed, let the balls calm down, then give one sharp push.',
      ask: 'Each ball feels only those that it touches. Can a push move balls that the big one never reaches?',
      answer:
        'Yes. Each knock is handed on to the next ball, so a wave runs ahead, faster than the balls that carry it.',
    },
  ],
  misconceptions: [
    {
      figure: 'own-cell',
      params: { p: vec(237, 150) },
      belief: 'Things that are close together are in the same cell.',
      response:
        'Put the pointer just over a border from a joint. However large the cells are, they still have borders.',
    },
    {
      figure: 'two-balls',
      params: { massA: 9, massB: 1, aim: 0, e: 1 },
      belief: 'The heavy ball hits the light one harder than it is hit back.',
      response:
        'Have them multiply each ball’s change of speed by its mass: 9 × 24 and 1 × 216. The impulse is the same, and only its effect differs.',
    },
    {
      figure: 'two-balls',
      params: { massA: 3, massB: 3, aim: 0, e: 0 },
      belief: 'A collision with no bounce loses momentum.',
      response:
        'Slide the restitution from 0 to 1. The fraction that each ball gets changes, and the total never does. What is lost is energy of motion.',
    },
  ],
  support:
    'Work along one line first. File numbers from 0 to 99 by their tens digit, and keep every collision head on, with $b$ at rest and of mass 1.',
  stretch:
    'Add up $m v^2 / 2$ for both balls, before and after a head-on hit. For which $e$ is it unchanged? What is the fastest that a very heavy ball can send a light one?',
  exit: {
    ask: 'A thousand balls all fall into one cell. Does the grid still find every touching pair? Is it still quick?',
    answer:
      'It finds them all, but slowly. Every ball is a candidate for every other, so it makes as many tests as a scan.',
  },
};
