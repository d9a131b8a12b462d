import {
  ball,
  defineFigure,
  label,
  panel,
  percent,
  polygon,
  polyline,
  range,
  type Drawing,
} from '../../../kit/index.ts';
import { chainThrough, dampChain, stepChain, type Chain } from '../../../physics/links/chain.ts';
import { vec } from '../../../physics/math/vector.ts';
import { chainShapes, errorsOf, positionsOf } from '../chain-shapes.ts';

const [LINKS, LENGTH, LOAD, DT] = [12, 25, 60, 1 / 60];
const GRAVITY = vec(0, 1000);
/** A taut V: 25 is the long side of a triangle with sides 24 and 7. */
const START = Array.from({ length: LINKS + 1 }, (_, joint) =>
  vec(24 * (joint - 6), 7 * (6 - Math.abs(joint - 6))),
);
const PANEL = {
  view: { x: -165, y: -50, width: 330, height: 190 },
  narrow: { x: -185, y: -42, width: 370, height: 180 },
};

const hang = (): Chain =>
  chainThrough(START, LENGTH, (joint) =>
    joint % LINKS === 0 ? 0 : joint === LINKS / 2 ? 1 / LOAD : 1,
  );
const stretchOf = (chain: Chain): number =>
  errorsOf(chain).reduce((sum, error) => sum + error) / (LINKS * LENGTH);

const loaded = (chain: Chain): Drawing => [
  polygon([...START, ...positionsOf(chain).toReversed()], { role: 'normal', fill: 0.12, width: 0 }),
  label(START[LINKS / 2], 'should hang here', { role: 'muted', term: 'taut', size: 13, gap: 34 }),
  polyline(START, { role: 'muted', width: 1.25, dash: 'dashed', term: 'taut' }),
  chainShapes(chain, 4.5, 0.1),
  ball(positionsOf(chain)[LINKS / 2], 17),
];

export default defineFigure({
  title: 'Passes against substeps',
  panels: {
    passes: { ...PANEL, title: 'More passes' },
    substeps: { ...PANEL, title: 'More substeps' },
  },
  params: { work: range(8, { label: 'Passes or substeps', min: 2, max: 12, step: 1 }) },
  simulation: {
    dt: DT,
    steps: 48,
    opening: 48,
    init: () => ({ passed: hang(), substepped: hang() }),
    step({ passed, substepped }, { work }) {
      stepChain(passed, GRAVITY, DT, { passes: work });
      stepChain(substepped, GRAVITY, DT, { substeps: work });
      for (const chain of [passed, substepped]) dampChain(chain, 0.14);
    },
  },
  measure: (_params, { passed, substepped }) => ({
    byPasses: stretchOf(passed),
    bySubsteps: stretchOf(substepped),
  }),
  draw: ({ state }) => [
    panel('passes', loaded(state.passed)),
    panel('substeps', loaded(state.substepped)),
  ],
  readouts: ({ byPasses, bySubsteps }) => [
    { label: 'with passes', value: `${percent(byPasses, 1)} longer`, role: 'normal' },
    { label: 'with substeps', value: `${percent(bySubsteps, 1)} longer`, role: 'normal' },
  ],
  record: ({ byPasses, bySubsteps }) => ({
    'stretch with passes (%)': 100 * byPasses,
    'stretch with substeps (%)': 100 * bySubsteps,
  }),
  describe: ({ work, byPasses, bySubsteps }) =>
    `A loaded chain stretches by ${percent(byPasses, 1)} with ${work} passes, and by ${percent(bySubsteps, 1)} with ${work} substeps.`,
});
