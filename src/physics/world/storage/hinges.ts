// A scene gives a hinge's pin as one point in the world. The solver wants it on each body.
import { clamp } from '../../math/scalar.ts';
import { vec, type Vec2 } from '../../math/vector.ts';
import { FARTHEST, TAG_FIELDS } from '../../scene/format.ts';
import type { FullItems } from '../../scene/types.ts';
import { ABSENT, type State } from '../state.ts';
import { toBody, toWorld } from './frames.ts';
import { readItem, writeItem } from './items.ts';
import { savable } from './memory.ts';

type Hinge = FullItems['hinges'];

/** The columns of a hinge's `memory`, in order. */
// prettier-ignore
const MEMORY = [
  'fromX', 'fromY', 'toX', 'toY', 'placedAngle',
  'forceX', 'forceY', 'motorTorque', 'lowerTorque', 'upperTorque',
] as const;
const PLACED_ANGLE = 4;

function pinOn({ bodies }: State, body: number, anchor: Vec2): Vec2 {
  const { x, y } = toWorld(bodies, body, anchor);
  return vec(clamp(x, -FARTHEST, FARTHEST) + 0, clamp(y, -FARTHEST, FARTHEST) + 0);
}

/** The memory of a hinge that has just been placed. */
function freshMemory({ bodies }: State, { from, to, at }: Hinge): number[] {
  const { angle } = bodies.columns;
  const onFrom = toBody(bodies, from, at);
  const onTo = to === undefined ? at : toBody(bodies, to, at);
  const placedAngle = angle[from] - (to === undefined ? 0 : angle[to]);
  return [onFrom.x, onFrom.y, onTo.x, onTo.y, placedAngle, 0, 0, 0, 0, 0].map(savable);
}

function memoryFor(state: State, hinge: Hinge): number[] {
  const { from, at, memory } = hinge;
  const fresh = freshMemory(state, hinge);
  if (!memory) return fresh;
  const pin = pinOn(state, from, vec(memory[0], memory[1]));
  if (pin.x === at.x && pin.y === at.y) return memory;
  // The pin has been moved, and the limits keep their zero.
  fresh[PLACED_ANGLE] = memory[PLACED_ANGLE];
  return fresh;
}

export function writeHinge(state: State, row: number, hinge: Hinge): void {
  const { columns } = state.hinges;
  writeItem(state.hinges, TAG_FIELDS, row, hinge);
  columns.from[row] = hinge.from;
  columns.to[row] = hinge.to ?? ABSENT;
  columns.speed[row] = hinge.motor?.speed ?? ABSENT;
  columns.torque[row] = hinge.motor?.torque ?? ABSENT;
  columns.min[row] = hinge.limits?.min ?? ABSENT;
  columns.max[row] = hinge.limits?.max ?? ABSENT;
  memoryFor(state, hinge).forEach((value, at) => (columns[MEMORY[at]][row] = value));
  if (!hinge.motor) columns.motorTorque[row] = 0;
  if (!hinge.limits) columns.lowerTorque[row] = columns.upperTorque[row] = 0;
}

/** With a `memory` unless placing it afresh would give the same. */
export function readHinge(state: State, row: number): Hinge {
  const { columns } = state.hinges;
  const { from, to, fromX, fromY, speed, torque, min, max } = columns;
  const hinge: Hinge = {
    from: from[row],
    ...(to[row] !== ABSENT && { to: to[row] }),
    at: pinOn(state, from[row], vec(fromX[row], fromY[row])),
    ...(torque[row] !== ABSENT && { motor: { speed: speed[row], torque: torque[row] } }),
    ...(min[row] !== ABSENT && { limits: { min: min[row], max: max[row] } }),
    ...readItem(state.hinges, TAG_FIELDS, row),
  };
  const memory = MEMORY.map((name) => savable(columns[name][row]));
  const isFresh = freshMemory(state, hinge).every((value, at) => value === memory[at]);
  return isFresh ? hinge : { ...hinge, memory };
}
