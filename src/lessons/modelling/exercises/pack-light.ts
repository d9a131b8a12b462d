import { goalExercise } from '../../../exercises/types.ts';
import { ball, defineFigure, toggle, wall } from '../../../kit/index.ts';
import { vec, ZERO } from '../../../physics/math/vector.ts';
import { cardBox, typeCard } from '../figures/type-card.ts';

const MARBLE = {
  colour: 'text',
  position: 'Vector',
  price: 'number',
  radius: 'number',
  velocity: 'Vector',
};
const WALL = { age: 'number', ends: '2 Vectors' };

const word = (label: string, role: 'ball' | 'surface'): ReturnType<typeof toggle> =>
  toggle(false, { label, role });

const figure = defineFigure({
  title: 'A model of a marble and a wall',
  view: { x: -130, y: 0, width: 635, height: 224 },
  narrow: { x: 0, y: 0, width: 375, height: 224 },
  sentence: 'Marble: {colour} {position} {price} {radius} {velocity} Wall: {age} {ends}',
  params: {
    colour: word('colour', 'ball'),
    position: word('position', 'ball'),
    price: word('price', 'ball'),
    radius: word('radius', 'ball'),
    velocity: word('velocity', 'ball'),
    age: word('age', 'surface'),
    ends: word('ends', 'surface'),
  },
  measure(kept) {
    const rowsOf = (type: Record<string, string>): [string, string][] =>
      Object.entries(type).filter(([name]) => kept[name as keyof typeof kept]);
    return { marbleRows: rowsOf(MARBLE), wallRows: rowsOf(WALL) };
  },
  draw: ({ colour, marbleRows, wallRows }) => [
    typeCard({
      box: cardBox(14, 16, 164, 5),
      name: 'Marble',
      role: 'ball',
      term: 'marble',
      icon: ball(ZERO, 0.75, { role: colour ? 'ball' : 'muted' }),
      rows: marbleRows,
    }),
    typeCard({
      box: cardBox(197, 16, 164, 5),
      name: 'Wall',
      role: 'surface',
      term: 'wall',
      icon: wall(vec(-0.9, -0.2), vec(0.9, -0.2), vec(0, 1), 0.5),
      rows: wallRows,
    }),
  ],
  describe: ({ marbleRows, wallRows }) =>
    `The model keeps: ${[...marbleRows, ...wallRows].map(([name]) => name).join(', ') || 'nothing yet'}.`,
});

const NEEDED = { position: true, velocity: true, radius: true, ends: true };

export default goalExercise({
  title: 'Pack light',
  prompt:
    'Here is a new scene: a marble rolls over a floor, towards a low wall. Press the words worth keeping, to build the smallest model that can tell when the two will touch.',
  figure,
  met: ({ position, velocity, radius, ends, colour, price, age }) =>
    position && velocity && radius && ends && !colour && !price && !age,
  mistakes: [
    {
      applies: ({ position }) => !position,
      example: {},
      message: 'Your marble isn’t anywhere yet, so it could be a hair from the wall or a mile.',
    },
    {
      applies: ({ velocity }) => !velocity,
      example: { position: true },
      message:
        'That is a photograph of a marble. Nothing says which way it is rolling, or how fast.',
    },
    {
      applies: ({ ends }) => !ends,
      example: { position: true, velocity: true },
      message: 'The marble is on its way, but nothing in your model says where the wall is.',
    },
    {
      applies: ({ radius }) => !radius,
      example: { ...NEEDED, radius: false },
      message:
        'Nearly. Roll a pea and a football along the same path: would they touch the wall at the same moment?',
    },
    {
      applies: ({ colour, price, age }) => colour || price || age,
      example: { ...NEEDED, colour: true },
      message:
        'That would work, but it carries luggage. Which of these could change without changing the moment of the touch?',
    },
  ],
  hints: [
    'Take each word in turn. If only that were different, could the touch come sooner or later?',
    'The marble needs what a balloon needs, and the wall needs what a band needs.',
  ],
  answer: NEEDED,
  working: [
    'The position and velocity say where the marble’s centre will be. The ends say where the wall is, and the radius says how near is near enough.',
    'These are the same nine numbers as for the balloon and band. Only the paint is different.',
  ],
});
