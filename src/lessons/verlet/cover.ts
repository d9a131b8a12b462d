import { mix, polyline, spot, trail } from '../../kit/index.ts';
import { fromAngle } from '../../physics/math/trig.ts';
import { advance, vec } from '../../physics/math/vector.ts';
import { verletOrbit } from './orbits.ts';
import { star, thinned } from './space.ts';

const center = vec(208, 100);
const onCard = (position: typeof center): typeof center => advance(center, position, 66);

export default [
  [-2.3, -1.9, -1.5, -1.1, -0.75, 0.75, 1.1, 1.5, 1.9, 2.3].map((angle) => {
    const path = verletOrbit(
      { position: vec(-1.5, 0), velocity: fromAngle(angle, 0.68) },
      0.02,
      386,
    );
    const role = mix('ball', 'velocity', Math.abs(angle) - 1);
    return [
      polyline(thinned(path, 0.16).map(onCard), { role, width: 1, opacity: 0.5 }),
      trail(thinned(path.slice(40, 71), 0.1).map(onCard), { role, opacity: 0.9 }),
      spot(onCard(path[70]), { role, size: 4 }),
    ];
  }),
  star(center, 8),
];
