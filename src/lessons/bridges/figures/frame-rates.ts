import { CURSOR_EASING } from '../../../games/bridge/camera.ts';
import {
  defineFigure,
  label,
  num,
  plot,
  plotPanel,
  polyline,
  spot,
  toggle,
} from '../../../kit/index.ts';
import { lerp } from '../../../physics/math/scalar.ts';
import { vec } from '../../../physics/math/vector.ts';
import { easingShare } from '../../../physics/motion/ease.ts';

const SCREENS = [
  { rate: 144, role: 'ink', size: 2.5 },
  { rate: 60, role: 'measure', size: 4.5 },
  { rate: 30, role: 'muted', size: 7 },
] as const;

export default defineFigure({
  title: 'Easing on three screens',
  ...plotPanel(2.5, 1.35),
  params: { timed: toggle(false, { label: 'Allow for the frame’s length' }) },
  cases: { timed: { params: { timed: true } } },
  measure: ({ timed }) => ({
    gaps: SCREENS.map(({ rate }) => {
      const share = timed ? easingShare(CURSOR_EASING, 1 / rate) : CURSOR_EASING;
      const gaps = [100];
      while (gaps.length <= rate / 6) gaps.push(lerp(gaps[gaps.length - 1], 0, share));
      return gaps.map((gap, frame) => vec((1000 * frame) / rate, gap));
    }),
  }),
  draw: ({ gaps }) =>
    plot(
      {
        x: { from: 0, to: 170, label: 'time (ms)', ticks: [0, 50, 100, 150] },
        y: { from: 0, to: 100, label: 'gap left (px)' },
      },
      SCREENS.map(({ rate, role, size }, index) => [
        polyline(gaps[index], { role, width: 1.25, opacity: 0.5 }),
        [...gaps[index].slice(1), vec(130, 90 - 12 * index)].map((at) =>
          spot(at, { role, size, width: 1.75, fill: index ? 0 : 1 }),
        ),
        label(vec(130, 90 - 12 * index), `${rate} Hz`, { role, side: 'right', gap: 14 }),
      ]),
    ),
  describe: ({ gaps }) =>
    `At 144, 60 and 30 Hz, the gaps left are ${gaps.map((run) => num(run[run.length - 1].y)).join(', ')} pixels.`,
});
