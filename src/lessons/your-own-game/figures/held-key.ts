import {
  defineFigure,
  label,
  line,
  num,
  plot,
  plotPanel,
  polyline,
  range,
  spot,
  toggle,
} from '../../../kit/index.ts';
import { vec } from '../../../physics/math/vector.ts';
import { NUDGE, PADDLE_SPEED } from '../scene.ts';

/** A usual keyboard: its wait before a held key repeats, and the time between repeats, in ms. */
const [DELAY, REPEAT] = [500, 40];
const END = 1100;

function keydownsIn(held: number): number[] {
  const times = [0];
  for (let time = DELAY; time < held; time += REPEAT) times.push(time);
  return times;
}

export default defineFigure({
  title: 'One press of a key',
  ...plotPanel(2.4, 1.25),
  params: {
    held: range(900, { label: 'Held for', min: 50, max: 1000, step: 50, unit: 'ms' }),
    remember: toggle(false, { label: 'Remember the key', role: 'measure' }),
  },
  cases: {
    short: { params: { held: 450, remember: false } },
    fixed: { params: { held: 900, remember: true } },
  },
  measure({ held, remember }) {
    const events = keydownsIn(held);
    return { events, moved: remember ? (PADDLE_SPEED * held) / 1000 : NUDGE * events.length };
  },
  draw({ held, remember, events, moved }) {
    const stairs = events.flatMap((time, n) => [vec(time, n * NUDGE), vec(time, (n + 1) * NUDGE)]);
    const top = NUDGE * events.length;
    return plot(
      {
        x: { from: 0, to: END, label: 'time (ms)', ticks: [0, 250, 500, 750, 1000] },
        y: { from: -70, to: 560, label: 'paddle moved (px)', ticks: [0, 200, 400] },
      },
      [
        line(vec(held, -70), vec(held, 500), { role: 'muted', dash: 'dashed', width: 1.25 }),
        label(vec(held, 500), 'let go', { role: 'muted' }),
        events.map((time) => spot(vec(time, -35), { role: 'normal', size: 3.5, term: 'events' })),
        label(vec(0, -35), 'keydown', { role: 'normal', side: 'right', term: 'events' }),
        polyline([...stairs, vec(END, top)], {
          role: 'surface',
          term: 'stairs',
          width: 2.5,
          opacity: remember ? 0.35 : 1,
        }),
        remember &&
          polyline([vec(0, 0), vec(held, moved), vec(END, moved)], {
            role: 'measure',
            term: 'ramp',
            width: 3,
          }),
      ],
    );
  },
  readouts: ({ events, moved }) => [
    { label: 'keydowns', value: num(events.length), role: 'normal', term: 'events' },
    { label: 'moved', value: `${num(moved)} px` },
  ],
  describe: ({ held, events, moved }) =>
    `A key is held for ${held} milliseconds. Its keydown events number ${events.length}, and the paddle moves ${num(moved)} pixels.`,
});
