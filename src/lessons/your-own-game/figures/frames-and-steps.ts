import {
  defineFigure,
  label,
  line,
  num,
  range,
  rectangle,
  spot,
  toggle,
} from '../../../kit/index.ts';
import { vec } from '../../../physics/math/vector.ts';
import { BALL_STEP, STEP_RATE, stepsInFrames } from '../scene.ts';

/** The picture covers a tenth of a second, and is in milliseconds. */
const SPAN = 100;

export default defineFigure({
  title: 'Frames and steps',
  view: { x: -6, y: 0, width: 114, height: 40 },
  narrow: { x: -5, y: 0, width: 111, height: 72 },
  params: {
    hertz: range(140, { label: 'Screen', min: 20, max: 160, step: 10, unit: 'Hz' }),
    fix: toggle(false, { label: 'Fixed step', role: 'measure' }),
  },
  cases: {
    fast: { params: { hertz: 140, fix: true } },
    slow: { params: { hertz: 30, fix: true } },
  },
  measure({ hertz, fix }) {
    const frames = (hertz * SPAN) / 1000;
    const taken = fix ? stepsInFrames(hertz, frames) : Array<number>(frames).fill(1);
    return { taken, steps: taken.reduce((sum, each) => sum + each) };
  },
  draw({ taken, steps }, { view }) {
    const [top, bottom, axis] = [0.27, 0.62, 0.86].map((share) => share * view.height);
    const heading = { side: 'right', gap: 0, bold: true } as const;
    let done = 0;
    return [
      label(vec(0, top - 0.16 * view.height), 'frames', { ...heading, role: 'surface' }),
      label(vec(0, bottom + 0.13 * view.height), 'steps', { ...heading, role: 'velocity' }),
      taken.map((count, frame) => {
        const x = ((frame + 1) * SPAN) / taken.length;
        const look = { role: 'surface', term: 'frames', corner: 0.6, width: 1.5 } as const;
        return [
          rectangle(
            { x: x - 2.4, y: top - 4, width: 4.8, height: 4 },
            { ...look, fill: count ? 0.5 : 0 },
          ),
          Array.from({ length: count }, () => {
            const step = vec((++done * SPAN) / steps, bottom);
            return [
              line(vec(x, top), step, { role: 'muted', width: 1.25 }),
              spot(step, { role: 'velocity', size: 6, term: 'steps' }),
            ];
          }),
        ];
      }),
      line(vec(0, axis), vec(SPAN, axis), { role: 'muted', width: 1 }),
      label(vec(SPAN / 2, axis), 'a tenth of a second', { role: 'muted', side: 'below', gap: 4 }),
    ];
  },
  readouts: ({ taken, steps }) => [
    { label: 'frames', value: num(taken.length), role: 'surface', term: 'frames' },
    { label: 'steps', value: num(steps), role: 'velocity', term: 'steps' },
    { label: 'game speed', value: `${num((steps * 1000 * 100) / SPAN / STEP_RATE, 0)}%` },
  ],
  describe: ({ taken, steps }) =>
    `In a tenth of a second, ${taken.length} frames take ${steps} steps, and the ball goes ${steps * BALL_STEP} pixels to the right.`,
});
