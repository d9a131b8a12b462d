// The checks of a whole scene, bodies and hinges included.
import { polygonFault } from '../rigid/polygon-fault.ts';
import { refuse } from './check.ts';
import { FARTHEST } from './format.ts';
import { FORMAT, MOST_SHAPES } from './full-format.ts';
import { BASIC_RELATIONS, checkSceneAs, resolve, tieString, type Relations } from './relations.ts';
import type { FullScene } from './types.ts';

export const RELATIONS: Relations = {
  ...BASIC_RELATIONS,
  balls: tieString,
  bodies(body, place) {
    body.shapes.forEach((shape, index) => {
      const fault = shape.type === 'polygon' && polygonFault(shape.points);
      if (fault) refuse(`${place}.shapes[${index}].points`, fault);
    });
    if (body.motion === 'free' && (body.restitution ?? 0) > 1)
      refuse(`${place}.restitution`, `must be at most 1 for a free body, not ${body.restitution}`);
  },
  hinges(hinge, place, lists) {
    hinge.from = resolve(hinge.from, 'bodies', `${place}.from`, lists);
    if (hinge.to !== undefined) hinge.to = resolve(hinge.to, 'bodies', `${place}.to`, lists);
    if (hinge.from === hinge.to) refuse(place, `joins body ${hinge.to} to itself`);
    if (hinge.limits && hinge.limits.min > hinge.limits.max)
      refuse(`${place}.limits`, `has a min of ${hinge.limits.min}, which is above its max`);
    // The anchors and the angle as placed are differences of two places or angles.
    if (hinge.memory?.slice(0, 5).some((value) => Math.abs(value) > 4 * FARTHEST))
      refuse(`${place}.memory`, 'is damaged: delete it');
  },
};

export function checkShapeCount(shapes: number): void {
  if (shapes > MOST_SHAPES)
    refuse('bodies', `would have ${shapes} shapes in all, and the limit is ${MOST_SHAPES}`);
}

export function checkScene(value: unknown): FullScene {
  const scene = checkSceneAs(FORMAT, RELATIONS, value);
  const { bodies = [], memory: { touches = [], visits = [] } = {} } = scene;
  checkShapeCount(bodies.reduce((sum, body) => sum + body.shapes.length, 0));
  if (touches.length % 5 !== 0 || visits.length % 2 !== 0)
    refuse('memory', 'is damaged: delete it');
  return scene;
}
