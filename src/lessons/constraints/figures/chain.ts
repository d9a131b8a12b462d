import {
  defineFigure,
  fixed,
  label,
  line,
  num,
  polyline,
  rectangle,
  toPoints,
  type Box,
} from '../../../kit/index.ts';
import { chainThrough, relaxChain, type Chain } from '../../../physics/links/chain.ts';
import { vec } from '../../../physics/math/vector.ts';
import { chainShapes, errorsOf, positionsOf } from '../chain-shapes.ts';

const START = toPoints([0, 0, 3.2, 1.2, 5.2, 1.2, 7.12, 0.64, 9.12, 0.64, 11.04, 1.2]);
const [LINKS, LENGTH, PASSES] = [START.length - 1, 2, 24];
/** Where the bars stand, and their height for each unit of error. */
const [FLOOR, RISE] = [4, 1.3];

const hang = (): Chain => chainThrough(START, LENGTH, (joint) => (joint ? 1 : 0));
const [FIRST_ERROR] = errorsOf(hang());

function barAt(middle: number, error: number): Box {
  const height = RISE * Math.abs(error);
  return { x: middle - 0.55, y: FLOOR - height, width: 1.1, height };
}

/** The correction that a step has just made, counting from 1. */
function turnAt(step: number): { pass: number; link: number } {
  return { pass: Math.ceil(step / LINKS), link: ((step - 1) % LINKS) + 1 };
}

export default defineFigure({
  title: 'A chain, mended a link at a time',
  view: { x: -0.8, y: -0.6, width: 12.6, height: 5.5 },
  narrow: { x: -0.6, y: -0.9, width: 12.2, height: 6.3 },
  params: {},
  cases: { first: { step: LINKS }, last: { step: LINKS * PASSES } },
  simulation: {
    dt: 0.25,
    steps: LINKS * PASSES,
    init: () => ({ chain: hang(), solved: 0 }),
    step(state) {
      const { joints, links } = state.chain;
      relaxChain({ joints, links: [links[state.solved++ % LINKS]] });
    },
    clock: (step) => (step ? `pass ${turnAt(step).pass}, link ${turnAt(step).link}` : 'start'),
    clockColumns: turnAt,
  },
  measure(_params, { chain }) {
    const errors = errorsOf(chain);
    const total = errors.reduce((sum, error) => sum + Math.abs(error), 0);
    return { errors, total, points: positionsOf(chain) };
  },
  draw({ errors, points, state: { chain, solved } }) {
    const last = (solved - 1) % LINKS;
    return [
      polyline(START, { role: 'muted', width: 1.25, dash: 'dashed' }),
      solved > 0 &&
        line(points[last], points[last + 1], {
          role: 'measure',
          thickness: 0.55,
          opacity: 0.2,
          term: 'turn',
        }),
      points.map((joint) =>
        line(joint, vec(joint.x, FLOOR), {
          role: 'muted',
          width: 1.25,
          dash: 'dotted',
          opacity: 0.6,
        }),
      ),
      line(vec(0, FLOOR), vec(11, FLOOR), { role: 'muted', width: 1 }),
      chainShapes(chain, 0.17),
      label(points[0], 'pin', { role: 'muted', side: vec(1, -0.3), gap: 20 }),
      label(vec(11, FLOOR), 'error', { role: 'normal', term: 'error', side: vec(-0.5, -1) }),
      errors.map((error, link) => {
        const right = Math.abs(error) < 0.005;
        const middle = (points[link].x + points[link + 1].x) / 2;
        return [
          link === 0 &&
            rectangle(barAt(middle, FIRST_ERROR), { role: 'muted', width: 1, dash: 'dashed' }),
          rectangle(barAt(middle, error), {
            role: 'normal',
            fill: 0.35,
            width: right ? 0 : 1.5,
            term: 'error',
          }),
          label(vec(middle, FLOOR), right ? '0' : `${error > 0 ? '+' : ''}${fixed(error, 2)}`, {
            role: right ? 'measure' : 'normal',
            side: 'below',
            size: 15,
            term: 'error',
          }),
        ];
      }),
    ];
  },
  readouts: ({ total }) => [{ label: 'total error', value: fixed(total, 2), role: 'normal' }],
  record: ({ errors, total }) => ({
    ...Object.fromEntries(errors.map((error, link) => [`link ${link + 1} error (units)`, error])),
    'total error (units)': total,
  }),
  describe: ({ errors }) =>
    `From the pin outwards, the links are too long by ${errors.map((error) => num(error)).join(', ')}.`,
});
