import {
  defineFigure,
  fixed,
  labelAlong,
  line,
  num,
  polyline,
  toPoints,
} from '../../../kit/index.ts';
import { chainThrough, relaxChain } from '../../../physics/chain.ts';
import { chainShapes, errorsOf, positionsOf } from '../chain-shapes.ts';

const START = toPoints([0, 0, 3.2, 1.2, 5.2, 1.2, 7.12, 0.64, 9.12, 0.64, 11.04, 1.2]);
const [LINKS, LENGTH, PASSES] = [START.length - 1, 2, 24];

export default defineFigure({
  title: 'A chain, mended a link at a time',
  view: { x: -0.8, y: -1.3, width: 12.6, height: 4.2 },
  narrow: { x: -0.6, y: -1.6, width: 12.2, height: 5 },
  params: {},
  cases: { first: { step: LINKS }, last: { step: LINKS * PASSES } },
  simulation: {
    dt: 0.25,
    steps: LINKS * PASSES,
    init: () => ({ chain: chainThrough(START, LENGTH, (joint) => (joint ? 1 : 0)), solved: 0 }),
    step(state) {
      const { joints, links } = state.chain;
      relaxChain({ joints, links: [links[state.solved++ % LINKS]] });
    },
    clock: (step) =>
      step ? `pass ${Math.ceil(step / LINKS)}, link ${((step - 1) % LINKS) + 1}` : 'start',
  },
  measure: (_params, { chain }) => ({ errors: errorsOf(chain), points: positionsOf(chain) }),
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
      chainShapes(chain, 0.17),
      errors.map((error, link) => {
        const right = Math.abs(error) < 0.005;
        return labelAlong(
          points[link],
          points[link + 1],
          right ? '0' : `${error > 0 ? '+' : ''}${fixed(error, 2)}`,
          { role: right ? 'measure' : 'normal', gap: 16, size: 15, term: 'error' },
        );
      }),
    ];
  },
  describe: ({ errors }) =>
    `From the pin outwards, the links are too long by ${errors.map((error) => num(error)).join(', ')}.`,
});
