import {
  choice,
  defineFigure,
  fixed,
  label,
  labelAlong,
  line,
  panel,
  plot,
  plotPanel,
  polyline,
  range,
  spot,
} from '../../../kit/index.ts';
import { chainThrough, relaxChain, type Chain } from '../../../physics/links/chain.ts';
import { shuffled } from '../../../physics/math/random.ts';
import { vec } from '../../../physics/math/vector.ts';
import { chainShapes, errorsOf, positionsOf } from '../chain-shapes.ts';

const ORDERS = { forwards: 'Left to right', backwards: 'Right to left', shuffled: 'Shuffled' };
const [LINKS, MOST, SHUFFLES] = [6, 12, 12];
const TURNS = ['1st', '2nd', '3rd', '4th', '5th', '6th'];
const START = Array.from({ length: LINKS + 1 }, (_, joint) =>
  vec(joint - 3, 1.7 * (3 - Math.abs(joint - 3))),
);

function relax(
  order: keyof typeof ORDERS,
  passes: number,
  seed = 1,
): { chain: Chain; errors: number[] } {
  const chain = chainThrough(START, 1.3, (joint) => (joint % LINKS ? 1 : 0));
  const { joints, links } = chain;
  const random = { seed };
  const total = (): number => errorsOf(chain).reduce((sum, error) => sum + Math.abs(error), 0);
  const errors = [total()];
  for (let pass = 0; pass < passes; pass++) {
    const turns =
      order === 'shuffled'
        ? shuffled(random, links)
        : order === 'forwards'
          ? links
          : [...links].reverse();
    relaxChain({ joints, links: turns });
    errors.push(total());
  }
  return { chain, errors };
}

export default defineFigure({
  title: 'The order of the links',
  panels: {
    chain: {
      view: { x: -3.7, y: -0.6, width: 7.4, height: 6.1 },
      narrow: { x: -4.4, y: -0.5, width: 8.8, height: 5.9 },
    },
    error: plotPanel(1.1, 2),
  },
  params: {
    order: choice('forwards', { label: 'Order', options: ORDERS }),
    passes: range(1, { label: 'Passes', min: 0, max: MOST, step: 1 }),
  },
  cases: {
    backwards: { params: { order: 'backwards' } },
    shuffled: { params: { order: 'shuffled' } },
  },
  measure({ order, passes }) {
    const { chain, errors } = relax(order, passes);
    return {
      chain,
      fall: relax(order, MOST).errors.map((total, pass) => vec(pass, total)),
      error: errors[passes],
      lean: chain.joints[LINKS / 2].position.x,
    };
  },
  draw: ({ order, passes, chain, fall, error }) => [
    panel('chain', [
      line(vec(0, -0.3), vec(0, 5.3), { role: 'muted', width: 1, term: 'middle' }),
      polyline(START, { role: 'muted', width: 1.25, dash: 'dashed', term: 'start' }),
      [1, 2].map((joint) =>
        line(chain.joints[joint].position, chain.joints[LINKS - joint].position, {
          role: 'measure',
          width: 2.5,
          dash: 'dotted',
          term: 'rungs',
        }),
      ),
      order === 'shuffled' &&
        Array.from({ length: SHUFFLES }, (_, seed) =>
          polyline(positionsOf(relax(order, passes, seed + 2).chain), {
            role: 'surface',
            width: 1.25,
            opacity: 0.35,
            term: 'others',
          }),
        ),
      chainShapes(chain, 0.14, 0.7),
      label(vec(0, -0.3), 'middle', { role: 'muted', term: 'middle', side: 'right' }),
      order !== 'shuffled' &&
        chain.links.map((_, link) =>
          labelAlong(
            chain.joints[link].position,
            chain.joints[link + 1].position,
            TURNS[order === 'forwards' ? link : LINKS - 1 - link],
            { role: 'muted', size: 13, gap: 12, awayFrom: vec(0, 0) },
          ),
        ),
    ]),
    panel(
      'error',
      plot(
        {
          x: { from: 0, to: MOST, label: 'passes', ticks: [0, 4, 8, 12] },
          y: { from: 0, to: 4.5, label: 'total error' },
        },
        [
          polyline(fall, { role: 'normal', width: 2.5, term: 'error' }),
          fall.map((at) => spot(at, { role: 'normal', size: 2.5, term: 'error' })),
          spot(vec(passes, error), { role: 'normal' }),
        ],
      ),
    ),
  ],
  readouts: ({ error, lean }) => [
    { label: 'off centre', value: fixed(lean, 2), role: 'ball' },
    { label: 'total error', value: fixed(error, 2), role: 'normal' },
  ],
  describe: ({ order, passes, error, lean }) =>
    `${ORDERS[order]}, after pass ${passes}: the middle joint is ${fixed(lean, 2)} off centre and the total error is ${fixed(error, 2)}.`,
});
