// A World's bodies and hinges as shapes, apart from world-shapes.ts so that Part III needn't load them.
import { fromAngle } from '../../physics/math/trig.ts';
import {
  add,
  advance,
  distance,
  normalize,
  subtract,
  vec,
  type Vec2,
} from '../../physics/math/vector.ts';
import { placeOutline, type Outline } from '../../physics/rigid/shape.ts';
import { ABSENT, FREE } from '../../physics/world/state.ts';
import { shapesOf } from '../../physics/world/storage/body-shapes.ts';
import { toWorld } from '../../physics/world/storage/frames.ts';
import type { World } from '../../physics/world/world.ts';
import { BODY_STYLES, bodyPart, hingePin, restyled } from './body-shapes.ts';
import type { Drawing, Style } from './shape-types.ts';
import { discs, quads, strokes } from './shapes.ts';

type Look = keyof typeof BODY_STYLES;

/** Up to this many, each is drawn by itself with a true outline. */
const FEW = 150;
/** In a crowd, the rim's share of a box's shortest side or of a circle's width. */
const RIM = 0.07;

/** A body's shapes, where they are now. */
export function outlinesOfBody(world: World, index: number): Outline[] {
  const bodies = world.table('bodies');
  const { x, y, angle } = bodies.columns;
  return shapesOf(bodies, index).outlines.map((outline) =>
    placeOutline(outline, vec(x[index], y[index]), angle[index]),
  );
}

function lookOf(world: World, index: number): Look {
  const { sensor, motion, asleep } = world.table('bodies').columns;
  if (sensor[index]) return 'sensor';
  if (motion[index] !== FREE) return 'surface';
  return asleep[index] ? 'asleep' : 'free';
}

function withinRim(corners: readonly Vec2[]): Vec2[] {
  const next = (index: number): Vec2 => corners[(index + 1) % 4];
  const rim = RIM * Math.min(...corners.map((corner, index) => distance(corner, next(index))));
  return corners.map((corner, index) => {
    const toward = (other: Vec2): Vec2 => normalize(subtract(other, corner));
    return advance(corner, add(toward(next(index)), toward(next(index + 2))), rim);
  });
}

/** Each box or circle is a face laid on a slightly larger one, which is far quicker than outlining it. */
function crowd(world: World, indexes: readonly number[], style: Style): Drawing {
  const { angle } = world.table('bodies').columns;
  const [boxRims, boxFaces, discRims, discFaces, spokes]: number[][] = [[], [], [], [], []];
  const others: Drawing[] = [];
  for (const index of indexes) {
    for (const outline of outlinesOfBody(world, index)) {
      const { points, radius } = outline;
      if (points.length === 4) {
        for (const { x, y } of points) boxRims.push(x, y);
        for (const { x, y } of withinRim(points)) boxFaces.push(x, y);
      } else if (points.length === 1) {
        const [{ x, y }, spoke] = [points[0], fromAngle(angle[index], radius * (1 - RIM))];
        discRims.push(x, y, radius);
        discFaces.push(x, y, radius * (1 - 2 * RIM));
        spokes.push(x, y, x + spoke.x, y + spoke.y);
      } else others.push(bodyPart(outline, angle[index], style));
    }
  }
  const face = { ...style, role: style.fillRole };
  return [
    quads(boxRims, style),
    quads(boxFaces, face),
    discs(discRims, style),
    discs(discFaces, face),
    strokes(spokes, { ...style, width: 1 }),
    others,
  ];
}

/** With `pick`, only the bodies whose index it accepts. `style` goes over each one's own. */
export function worldBodies(
  world: World,
  style: Style = {},
  pick?: (index: number) => boolean,
): Drawing {
  const { count, columns } = world.table('bodies');
  const sorted: Record<Look, number[]> = { surface: [], asleep: [], free: [], sensor: [] };
  for (let index = 0; index < count; index++)
    if (!pick || pick(index)) sorted[lookOf(world, index)].push(index);
  return Object.entries(sorted).map(([look, indexes]) => {
    const own = restyled(BODY_STYLES[look as Look], style);
    // The whole count decides, so that a pile doesn't change its look as it falls asleep.
    const crowded = (look === 'surface' ? indexes.length : count) > FEW;
    if (crowded && own.fill === 1) return crowd(world, indexes, own);
    return indexes.map((index) =>
      outlinesOfBody(world, index).map((outline) => bodyPart(outline, columns.angle[index], own)),
    );
  });
}

/** Every hinge as a pin. Draw them after the bodies. */
export function worldHinges(world: World, style: Style = {}): Drawing {
  const { count, columns } = world.table('hinges');
  const { from, to, fromX, fromY } = columns;
  const pins = Array.from({ length: count }, (_, index) =>
    toWorld(world.table('bodies'), from[index], vec(fromX[index], fromY[index])),
  );
  if (count <= FEW)
    return pins.map((at, index) => hingePin(at, { grounded: to[index] === ABSENT, ...style }));
  // A line of no length is a dot, the same size at any zoom.
  return strokes(
    pins.flatMap(({ x, y }) => [x, y, x, y]),
    { term: 'hinge', width: 4, ...style },
  );
}
