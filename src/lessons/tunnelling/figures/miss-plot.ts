import { line, plot, type Drawing } from '../../../kit/index.ts';
import { vec } from '../../../physics/math/vector.ts';

/** Axes for misses against speed, with a rule at the reader's speed. */
export function missPlot(fastest: number, speed: number, shapes: Drawing): Drawing {
  return plot(
    {
      x: { from: 0, to: fastest, label: 'speed, in pixels a frame' },
      y: {
        from: -4,
        to: 100,
        label: 'throws that get through',
        ticks: [0, 50, 100],
        format: (value) => `${value}%`,
      },
    },
    [line(vec(speed, -4), vec(speed, 100), { role: 'velocity', width: 1.25 }), shapes],
  );
}
