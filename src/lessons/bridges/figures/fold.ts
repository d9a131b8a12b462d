import { jointAt } from '../../../games/bridge/draw-bridge.ts';
import {
  arc,
  arrow,
  defineFigure,
  line,
  num,
  panel,
  point,
  polygon,
  toggle,
  toPoints,
  wall,
  type Drawing,
} from '../../../kit/index.ts';
import { pointAlong } from '../../../physics/geometry/segment.ts';
import { relaxChain, type Chain } from '../../../physics/links/chain.ts';
import { trussOf } from '../../../physics/links/truss.ts';
import { distance, vec, type Vec2 } from '../../../physics/math/vector.ts';

const SQUARE = toPoints([0, 0, 40, 0, 40, 40, 0, 40]);
const TRIANGLE = toPoints([0, 0, 40, 0, 20, 34.64]);
const FRAME = {
  view: { x: -42, y: -9, width: 126, height: 78, yUp: true },
};
const pull = {
  role: 'normal',
  term: 'pull',
  within: { x: -36, y: 8, width: 114, height: 50 },
} as const;

/** Joint 2 is drawn towards the hand a little at a time, and the links have the last word. */
function pulled(rest: Vec2[], braces: number[][], hand: Vec2): Chain {
  const sides = rest.slice(1).map((_, index) => [index + 1, (index + 2) % rest.length]);
  const truss = trussOf(rest, [...sides, ...braces], [0, 1]);
  const held = truss.joints[2];
  for (let pass = 0; pass < 1500; pass++) {
    if (pass % 5 === 0 && pass < 1400) held.position = pointAlong(held.position, hand, 0.02);
    relaxChain(truss);
  }
  return truss;
}

function drawFrame({ joints, links }: Chain, rest: Vec2[], hand: Vec2): Drawing {
  const places = joints.map(({ position }) => position);
  return [
    wall(vec(-44, 0), vec(86, 0), vec(0, -1), 4, { role: 'muted' }),
    [0, 1].map((pin) =>
      arc(rest[pin], 40, 0, Math.PI, {
        role: 'measure',
        width: 1.25,
        dash: 'dashed',
        term: 'circle',
      }),
    ),
    polygon(rest, { role: 'muted', width: 1, dash: 'dotted' }),
    polygon(places, { role: 'surface', width: 0, fill: 0.1 }),
    links.map(({ from, to }) => line(places[from], places[to], { role: 'surface', width: 5 })),
    arrow(places[2], hand, { role: 'normal', term: 'pull' }),
    places.map((place, index) => jointAt(place, index < 2, 1.9)),
  ];
}

export default defineFigure({
  title: 'A square and a triangle, each pulled by a corner',
  panels: { square: { ...FRAME, title: 'Square' }, triangle: { ...FRAME, title: 'Triangle' } },
  params: {
    p: point(76, 40, { label: 'Pull on the square', panel: 'square', ...pull }),
    q: point(52, 52, { label: 'Pull on the triangle', panel: 'triangle', ...pull }),
    brace: toggle(false, { label: 'Brace the square', role: 'surface' }),
  },
  cases: { braced: { params: { brace: true } } },
  measure({ p, q, brace }) {
    const square = pulled(SQUARE, brace ? [[0, 2]] : [], p);
    return {
      square,
      triangle: pulled(TRIANGLE, [], q),
      moved: distance(square.joints[2].position, SQUARE[2]),
    };
  },
  draw: ({ p, q, square, triangle }) => [
    panel('square', drawFrame(square, SQUARE, p)),
    panel('triangle', drawFrame(triangle, TRIANGLE, q)),
  ],
  describe: ({ moved }) =>
    `The square’s corner has moved ${num(moved, 0)} pixels. The triangle keeps its shape.`,
});
