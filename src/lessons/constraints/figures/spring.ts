import {
  defineFigure,
  label,
  line,
  num,
  panel,
  plot,
  plotPanel,
  range,
  spot,
  toggle,
  type Drawing,
} from '../../../kit/index.ts';
import { vec, ZERO } from '../../../physics/math/vector.ts';
import { HANGING, restingStretch } from '../examples.ts';
import { hangingSpring } from '../spring-shapes.ts';

const [LENGTH, COILS, HEAVIEST] = [70, 16, 2];
const { gravity, compliance } = HANGING;

/** For a piece that is this fraction of the whole spring. */
const stretchOf = (mass: number, piece: number): number =>
  restingStretch(mass, gravity, compliance * piece);

function lineFor(piece: number, chosen: boolean): Drawing {
  const end = vec(HEAVIEST * gravity, stretchOf(HEAVIEST, piece));
  const role = chosen ? 'surface' : 'muted';
  return [
    line(ZERO, end, { role, term: 'law', ...(chosen ? { width: 2.5 } : { dash: 'dashed' }) }),
    label(end, `$α = ${num(compliance * piece)}$`, { role, side: vec(-1, 1), gap: 10 }),
  ];
}

export default defineFigure({
  title: 'Stretch for each unit of force',
  panels: {
    spring: {
      view: { x: -100, y: -15, width: 190, height: 225 },
      narrow: { x: -170, y: -15, width: 340, height: 225 },
    },
    graph: plotPanel(1.35, 1.6),
  },
  params: {
    mass: range(1, { label: 'Mass $m$', role: 'ball', min: 0.25, max: HEAVIEST, step: 0.25 }),
    half: toggle(false, { label: 'Cut the spring in half', role: 'surface' }),
  },
  cases: {
    heavy: { params: { mass: 2, half: false } },
    half: { params: { mass: 1, half: true } },
  },
  measure({ mass, half }) {
    const piece = half ? 0.5 : 1;
    return { piece, force: mass * gravity, stretch: stretchOf(mass, piece) };
  },
  draw({ half, piece, force, stretch }) {
    const length = LENGTH * piece;
    return [
      panel('spring', [
        line(vec(-20, length), vec(45, length), { role: 'muted', width: 1, dash: 'dashed' }),
        label(vec(-20, length), 'unstretched', { role: 'muted', side: 'left' }),
        hangingSpring(ZERO, vec(0, length + stretch), length, COILS * piece),
      ]),
      panel(
        'graph',
        plot(
          {
            x: { from: 0, to: 2100, label: 'force', ticks: [0, 1000, 2000] },
            y: { from: 0, to: 140, label: 'stretch (px)', ticks: [0, 30, 60, 90, 120] },
          },
          [
            lineFor(1, !half),
            half && lineFor(0.5, true),
            spot(vec(force, stretch), { role: 'measure', term: 'stretch' }),
          ],
        ),
      ),
    ];
  },
  describe: ({ half, force, stretch }) =>
    `A force of ${num(force)} stretches ${half ? 'half of the' : 'the whole'} spring by ${num(stretch)} pixels.`,
});
