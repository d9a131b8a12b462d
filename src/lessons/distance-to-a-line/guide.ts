import { vec } from '../../physics/math/vector.ts';
import type { Guide } from '../../teaching/guide.ts';
import { A, B, numbers } from './numbers.ts';

export const guide: Guide = {
  overview:
    'The class derives a formula, checks it, trusts it, and then watches it fail. Keep the ending to yourself: the lesson works best when a student finds the false hit and says so. The algebra is short, and the step that needs time is seeing that a sheared parallelogram keeps its area.',
  goals: [
    'Explain why the shortest way to a line meets it at a right angle.',
    'Find that distance as a parallelogram’s area divided by its base, and use it for circle and line collision.',
    'Tell a mistake in a model from a mistake in code.',
  ],
  needs: ['modelling', 'vectors'],
  before:
    'Subtracting vectors, finding a length by Pythagoras, and the cross product as an area. Bring a pack of cards.',
  plan: [
    {
      minutes: 5,
      title: 'The tape measure',
      text: 'Have a student slide the tape while the class calls “warmer” and “colder”. Ask how they could know when to stop without reading it.',
    },
    {
      minutes: 12,
      title: 'Area over base',
      text: 'Push the pack of cards into a slant and ask whether there is now more card. Then shear the figure, and write the formula with the class.',
    },
    {
      minutes: 10,
      title: 'By hand',
      text: 'Worksheet questions 1 and 2, in pairs with different versions. Each checks the other’s answer against a ruler.',
    },
    {
      minutes: 10,
      title: 'Break it',
      text: 'Share the touching test to their devices and offer a prize for the first wrong verdict. Then throw the balloon wide on the projector.',
    },
    {
      minutes: 9,
      title: 'Whose fault?',
      text: 'Show the code and ask them to find the bad line. When nobody can, show the map of hits and name the modelling error. Set questions 3 and 4.',
    },
    {
      minutes: 4,
      title: 'Exit question',
      text: 'One sentence each, on paper. Answers that say “stop at the pegs” are ready for the next lesson.',
    },
  ],
  stops: [
    {
      figure: 'shortest-way',
      show: 'Slide the end slowly past the best spot and back.',
      ask: 'Where should the tape end, to be as short as it can be?',
      answer: 'Where it meets the band at a right angle. There the circle only grazes the band.',
    },
    {
      figure: 'parallelogram',
      show: 'Move $p$ towards the band, then drag $b$ further out along it.',
      ask: 'Can you double this area without moving the balloon any further from the band?',
      answer: 'Yes: make the band twice as long. So area alone isn’t a distance.',
    },
    {
      figure: 'shear',
      show: 'Take the slider to the end before you reveal the area.',
      ask: 'As the shape is pushed straight, does its area grow, shrink or stay the same?',
      answer: `It stays ${numbers.area}. The base is ${numbers.base}, so the height is ${numbers.area} ÷ ${numbers.base} = ${numbers.d}.`,
    },
    {
      figure: 'verdict',
      show: 'Test it near the band first, so that the class comes to trust it.',
      ask: 'Is there anywhere that this test gives the wrong answer?',
      answer:
        'Anywhere in line with the band but beyond a peg. There $d$ is small, and nothing is near.',
    },
    {
      figure: 'thin-air',
      step: 0,
      show: 'Take a vote, play the throw, and only then show the line.',
      ask: 'This throw will miss the band. What will the balloon do?',
      answer: 'It bounces off the line through the pegs, because the formula has no ends.',
    },
    {
      figure: 'hit-map',
      show: 'Bring the pegs together without turning the band.',
      ask: 'If the band were half as long, what would happen to the stripe of hits?',
      answer: 'Nothing. The length was divided away, so only the true hits shrink.',
    },
  ],
  misconceptions: [
    {
      figure: 'verdict',
      params: { a: A, b: B, p: vec(1, 6) },
      belief: 'The distance to the band is straight up, or straight sideways.',
      response:
        'Here the band is 5 squares straight up from the balloon, yet $d$ is less. Ask them to find the shorter way with a ruler.',
    },
    {
      figure: 'shear',
      params: { squared: 0.5 },
      belief: 'The slanted side is the height.',
      response:
        'Move the slider: the slanted side changes length while the area and the base don’t, so it can’t be the height.',
    },
    {
      figure: 'verdict',
      case: 'far',
      belief: 'If the answer is wrong, the code must have a mistake in it.',
      response: `Work this case by hand. They get ${numbers.farD} too, so the code did what the formula says.`,
    },
  ],
  support:
    'Start with a horizontal band, so that the height can be counted in squares. Check the formula against that count before tilting anything.',
  stretch:
    'Leave off the absolute value. What does the sign tell you, and how could three such signs say whether a point is inside a triangle?',
  exit: {
    ask: 'The formula is right and the game is wrong. How can both be true?',
    answer:
      'The formula measures to an endless line, and a band has ends. The model doesn’t match the thing.',
  },
};
