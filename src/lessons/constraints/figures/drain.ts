import {
  arc,
  ball,
  defineFigure,
  dimension,
  ghost,
  label,
  line,
  num,
  peg,
  percent,
  polygon,
  polyline,
  range,
  type Drawing,
} from '../../../kit/index.ts';
import { chainThrough, stepChain } from '../../../physics/links/chain.ts';
import { distance, vec, ZERO, type Vec2 } from '../../../physics/math/vector.ts';

const [LENGTH, DT] = [200, 1 / 30];
const [GRAVITY, START] = [vec(0, 1000), vec(-LENGTH, 0)];

/** The height that the latest swing fell short by. */
function shortfall({ x, y }: Vec2): Drawing {
  const edge = Math.sign(x) * (LENGTH + 22);
  return [
    polygon([vec(-edge, 0), vec(edge, 0), vec(edge, y), vec(-edge, y)], {
      role: 'measure',
      fill: 0.07,
      width: 0,
    }),
    line(vec(x, y), vec(edge, y), { role: 'measure', width: 1.25, dash: 'dotted' }),
    dimension(vec(edge, 0), vec(edge, y), { role: 'measure' }),
    label(vec(edge, y < 100 ? 0 : y), `${percent(y / LENGTH)} lost`, {
      role: 'measure',
      side: y < 100 ? 'above' : 'below',
      gap: 14,
      bold: true,
      readout: true,
    }),
  ];
}

export default defineFigure({
  title: 'A pendulum with no friction',
  view: { x: -310, y: -40, width: 620, height: 275 },
  narrow: { x: -235, y: -50, width: 470, height: 290 },
  params: { rate: range(30, { label: 'Steps a second', min: 30, max: 600, step: 30 }) },
  cases: { fine: { params: { rate: 600 } } },
  simulation: {
    dt: DT,
    steps: 300,
    opening: 300,
    init: () => ({
      chain: chainThrough([ZERO, START], LENGTH, (joint) => joint),
      peaks: [START],
      rising: false,
    }),
    step(state, { rate }) {
      const bob = state.chain.joints[1];
      const before = bob.position;
      stepChain(state.chain, GRAVITY, DT, { substeps: rate / 30 });
      const rising = bob.position.y < before.y;
      if (state.rising && !rising) state.peaks.push(before);
      state.rising = rising;
    },
  },
  measure: (_params, { peaks }) => ({ lost: peaks[peaks.length - 1].y / LENGTH }),
  draw: ({ state: { chain, peaks } }) => [
    arc(ZERO, LENGTH, 0, Math.PI, { role: 'muted', width: 1, dash: 'dotted' }),
    polyline([vec(-225, 0), vec(225, 0)], { role: 'measure', width: 1.25, dash: 'dashed' }),
    label(vec(110, 0), 'starting height', { role: 'measure' }),
    peaks.length > 1 && shortfall(peaks[peaks.length - 1]),
    peaks.map((peak, swing) => [
      ghost(peak, 13, { term: 'peaks' }),
      swing > 0 &&
        peaks.every((other) => other === peak || distance(other, peak) > 20) &&
        label(peak, String(swing), {
          role: 'muted',
          side: 'center',
          size: 12,
          bare: true,
          term: 'peaks',
        }),
    ]),
    line(ZERO, chain.joints[1].position, { role: 'surface', width: 5 }),
    peg(ZERO, 7),
    ball(chain.joints[1].position, 13),
  ],
  record: ({ lost, state: { chain } }) => ({
    'x (px)': chain.joints[1].position.x,
    'depth below the pin (px)': chain.joints[1].position.y,
    'height lost at the last peak (%)': 100 * lost,
  }),
  describe: ({ rate, lost }) =>
    `At ${rate} steps a second, the latest swing has lost ${num(100 * lost, 0)}% of the starting height.`,
});
