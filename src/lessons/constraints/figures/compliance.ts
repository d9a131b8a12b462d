import {
  choice,
  defineFigure,
  fixed,
  label,
  line,
  range,
  type Drawing,
} from '../../../kit/index.ts';
import {
  chainThrough,
  dampChain,
  moveChain,
  stepChain,
  type Chain,
} from '../../../physics/links/chain.ts';
import { solveCompliantLink } from '../../../physics/links/compliant-link.ts';
import { stiffnessFor } from '../../../physics/links/link.ts';
import { vec } from '../../../physics/math/vector.ts';
import { errorsOf } from '../chain-shapes.ts';
import { HANGING } from '../examples.ts';
import { hangingSpring } from '../spring-shapes.ts';

const [LENGTH, FRAME] = [70, 1 / 60];
const GRAVITY = vec(0, HANGING.gravity);
const { compliance } = HANGING;
/** Chosen so that the two agree at one pass and 60 steps a second. */
const stiffness = stiffnessFor(compliance, 1, FRAME);

const hang = (x: number): Chain =>
  chainThrough([vec(x, 0), vec(x, LENGTH)], LENGTH, (joint) => joint);

function spring(chain: Chain, name: string): Drawing {
  const [top, end] = chain.joints.map(({ position }) => position);
  return [hangingSpring(top, end, LENGTH), label(top, name, { gap: 16, size: 15, bold: true })];
}

export default defineFigure({
  title: 'Stiffness against compliance',
  view: { x: -200, y: -28, width: 410, height: 195 },
  narrow: { x: -105, y: -32, width: 225, height: 200 },
  params: {
    passes: range(2, { label: 'Passes', min: 1, max: 10, step: 1 }),
    rate: choice('60', { label: 'Steps a second', options: { '60': '60', '120': '120' } }),
  },
  cases: {
    one: { params: { passes: 1, rate: '60' } },
    many: { params: { passes: 10, rate: '60' } },
    fast: { params: { passes: 1, rate: '120' } },
  },
  simulation: {
    dt: FRAME,
    steps: 300,
    opening: 300,
    init: () => ({ soft: hang(-55), compliant: hang(55) }),
    step({ soft, compliant }, { passes, rate }) {
      const substeps = Number(rate) / 60;
      const dt = FRAME / substeps;
      stepChain(soft, GRAVITY, FRAME, { substeps, passes, stiffness });
      for (let substep = 0; substep < substeps; substep++) {
        moveChain(compliant, GRAVITY, dt);
        const link = { length: LENGTH, compliance, total: 0 };
        for (let pass = 0; pass < passes; pass++)
          solveCompliantLink(compliant.joints[0], compliant.joints[1], link, dt);
      }
      for (const chain of [soft, compliant]) dampChain(chain, 0.05);
    },
  },
  measure: (_params, { soft, compliant }) => ({
    softStretch: errorsOf(soft)[0],
    compliantStretch: errorsOf(compliant)[0],
  }),
  draw: ({ state: { soft, compliant } }, { narrow }) => [
    line(vec(-100, LENGTH), vec(115, LENGTH), { role: 'muted', width: 1, dash: 'dashed' }),
    !narrow && label(vec(-100, LENGTH), 'unstretched', { role: 'muted', side: 'left' }),
    spring(soft, 'Stiffness $s$'),
    spring(compliant, 'Compliance $α$'),
  ],
  record: ({ softStretch, compliantStretch }) => ({
    'stretch with stiffness (px)': softStretch,
    'stretch with compliance (px)': compliantStretch,
  }),
  describe: ({ softStretch, compliantStretch }) =>
    `The link with a stiffness is stretched by ${fixed(softStretch)}, and the one with a compliance by ${fixed(compliantStretch)}.`,
});
