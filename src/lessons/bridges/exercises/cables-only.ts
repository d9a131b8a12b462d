import { goalExercise } from '../../../exercises/types.ts';
import { jointAt } from '../../../games/bridge/draw-bridge.ts';
import type { ChoiceParam } from '../../../kit/define/params.ts';
import { strainStyle } from '../../../kit/draw/world-shapes.ts';
import { choice, defineFigure, label, line } from '../../../kit/index.ts';
import { dampChain } from '../../../physics/links/chain.ts';
import { strainOf } from '../../../physics/links/link.ts';
import { stepTruss, trussOf } from '../../../physics/links/truss.ts';
import { distance, vec } from '../../../physics/math/vector.ts';

/** Bottom and top joints in turn, from left to right. */
const REST = [0, 40, 80, 120, 160].flatMap((x) => [vec(x, 0), vec(x, 40)]);
const SIDES = [0, 2, 4, 6].flatMap((low) => [
  [low, low + 2],
  [low + 1, low + 3],
  [low + 2, low + 3],
]);

const cell = (number: number): ChoiceParam<'none' | 'rising' | 'falling'> =>
  choice('none', {
    label: `Cell ${number}`,
    options: { none: 'none', rising: '/', falling: '\\' },
  });

const figure = defineFigure({
  title: 'Four square cells, sagging under their own weight',
  view: { x: -25, y: -32, width: 210, height: 92, yUp: true },
  narrow: { x: -10, y: -32, width: 180, height: 92, yUp: true },
  params: { first: cell(1), second: cell(2), third: cell(3), fourth: cell(4) },
  measure({ first, second, third, fourth }) {
    const diagonals = [first, second, third, fourth].flatMap((way, index) =>
      way === 'none'
        ? []
        : [way === 'rising' ? [2 * index, 2 * index + 3] : [2 * index + 1, 2 * index + 2]],
    );
    const truss = trussOf(REST, [...diagonals, [0, 1], ...SIDES], [0, 8]);
    for (let step = 0; step < 300; step++) {
      stepTruss(truss, vec(0, -0.008), 0.2);
      dampChain(truss, 0.06);
    }
    const places = truss.joints.map(({ position }) => position);
    const links = truss.links.map(({ from, to, length }) => {
      const [a, b] = [places[from], places[to]];
      return { a, b, strain: strainOf(distance(a, b), length) };
    });
    const cables = links.slice(0, diagonals.length).filter(({ strain }) => strain > 0).length;
    return { places, links, braced: diagonals.length, cables };
  },
  draw: ({ places, links }) => [
    links.map(({ a, b, strain }) => line(a, b, strainStyle(strain / 0.0012, 3.5))),
    places.map((place, index) => jointAt(place, index % 8 === 0, 2)),
    [1, 2, 3, 4].map((number) => label(vec(40 * number - 20, 44), `${number}`, { role: 'muted' })),
  ],
  describe: ({ braced, cables }) => `Diagonals fitted: ${braced}. Of those, stretched: ${cables}.`,
});

export default goalExercise({
  title: 'Cables only',
  prompt:
    'A cable is lighter than a strut, but it can only pull. Give all four cells a diagonal, so that every diagonal is stretched (thin and purple) and could be a cable. Try to choose each one before you look at its colour.',
  figure,
  met: ({ cables }) => cables === 4,
  mistakes: [
    {
      applies: ({ braced }) => braced < 4,
      example: {},
      message: 'A cell with four sides is free to lean. Every cell needs a diagonal.',
    },
    {
      applies: ({ cables }) => cables === 0,
      example: { first: 'rising', second: 'rising', third: 'falling', fourth: 'falling' },
      message: 'That would stand with struts, but all four are squeezed. Cables would go slack.',
    },
    {
      applies: ({ cables }) => cables < 4,
      example: { first: 'falling', second: 'falling', third: 'falling', fourth: 'falling' },
      message: 'Not every diagonal is stretched. The two halves of the bridge lean opposite ways.',
    },
  ],
  hints: [
    'Look at a cell with no diagonal. As it leans, which pair of opposite corners moves apart?',
    'In every cell, it is the side nearer the middle of the bridge that drops.',
  ],
  answer: { first: 'falling', second: 'falling', third: 'rising', fourth: 'rising' },
  working: [
    'Each cell’s inner side tries to drop, which takes its inner bottom corner away from its outer top corner. A diagonal between those two is stretched, so all four slope down towards the middle. Engineers call this a Pratt truss.',
  ],
});
