import { defineFigure, discs, num, panel, range } from '../../../kit/index.ts';
import { scanNear } from '../../../physics/collision/neighbours.ts';
import { vec, type Vec2 } from '../../../physics/math/vector.ts';
import { dots, FIELD, JOINTS, POINTER, pointerParam, REACH, scatter, search } from '../field.ts';

const MOST = 600;
const ALL = scatter(MOST, FIELD);

export default defineFigure({
  title: 'Testing every joint',
  panels: {
    field: { view: { x: -20, y: -20, width: 760, height: 520 } },
    list: {
      title: 'The list of joints',
      view: { x: -20, y: -60, width: 270, height: 520 },
      narrow: { x: -20, y: -75, width: 760, height: 325 },
    },
  },
  params: {
    p: pointerParam(POINTER),
    n: range(JOINTS.length, { label: 'Joints $n$', min: 20, max: MOST, step: 20 }),
  },
  cases: { double: { params: { n: MOST } } },
  measure({ p, n }) {
    const joints = ALL.slice(0, n);
    return { joints, ...scanNear(joints, p, REACH) };
  },
  draw({ p, n, joints, found }, { narrow }) {
    const [width, height] = narrow ? [720, 230] : [230, 440];
    const columns = Math.ceil(Math.sqrt((n * width) / height));
    const gap = Math.min(width / columns, height / Math.ceil(n / columns));
    const place = (i: number): Vec2 =>
      vec(((i % columns) + 0.5) * gap, (Math.floor(i / columns) + 0.5) * gap);
    const everyone = [...joints.keys()];
    return [
      panel('field', search(joints, p, everyone, found)),
      panel('list', [
        discs(dots(everyone.map(place), 2.6), { role: 'muted', term: 'list' }),
        discs(dots(found.map(place), 6.5), { role: 'measure', term: 'found' }),
      ]),
    ];
  },
  readouts: ({ tests, found }) => [
    { label: 'tests', value: num(tests), term: 'tests' },
    { label: 'within reach', value: num(found.length), role: 'measure', term: 'found' },
  ],
  describe: ({ tests, found }) =>
    `A thread runs from the pointer to each of ${tests} joints. The number within reach is ${found.length}.`,
});
