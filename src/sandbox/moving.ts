// Moving part of a setup by hand. What is tied to it comes along, so that no move winds up a spring.
import { roundPoint, sameValue } from '../kit/define/values.ts';
import { niceStep } from '../kit/text/format.ts';
import { closestPointOnBox } from '../physics/geometry/box.ts';
import { solveLink } from '../physics/links/link.ts';
import { clamp } from '../physics/math/scalar.ts';
import { add, advance, distance, subtract, type Vec2 } from '../physics/math/vector.ts';
import { checkScene } from '../physics/scene/check-scene.ts';
import type { FullScene } from '../physics/scene/types.ts';

/** About how many links are solved for one move, in passes over them all. */
const WORK = 60_000;

/** Whatever starts outside the walls is hurled back in, so nothing is put there. */
export function withinWalls({ bounds }: FullScene, at: Vec2): Vec2 {
  return bounds ? closestPointOnBox(at, { x: 0, y: 0, ...bounds }) : at;
}

/** A sleeping body would be left lying on nothing, once what it lay on had been moved. */
function woken(scene: FullScene): FullScene {
  if (!scene.bodies?.some(({ asleep }) => asleep)) return scene;
  const bodies = scene.bodies.map((body) => ({ ...body, asleep: false, restedFor: 0 }));
  return checkScene({ ...scene, bodies });
}

/** The joints that links lead to from this one. With `pastPins` false, a pin is as far as they go. */
function reachedFrom({ joints, links }: FullScene, first: number, pastPins: boolean): Set<number> {
  const neighbours = joints.map((): number[] => []);
  for (const { from, to } of links) {
    neighbours[from].push(to);
    neighbours[to].push(from);
  }
  const reached = new Set([first]);
  for (const joint of reached)
    if (pastPins || joint === first || !joints[joint].pinned)
      for (const next of neighbours[joint]) reached.add(next);
  return reached;
}

/** A ball whose string is tied at `from` comes along to `to`. */
function carryHooks(scene: FullScene, from: Vec2, to: Vec2): FullScene {
  const balls = scene.balls.map((ball) =>
    sameValue(ball.hangsFrom, from)
      ? { ...ball, hangsFrom: to, position: add(ball.position, subtract(to, from)) }
      : ball,
  );
  return { ...scene, balls };
}

/** Moves a whole rope or cloth, pins and all, given any one of its joints. It stops at a wall. */
export function moveStructure(scene: FullScene, joint: number, wanted: Vec2): FullScene {
  const moved = reachedFrom(scene, joint, true);
  const by = [...moved].reduce((way, index) => {
    const { position } = scene.joints[index];
    return subtract(withinWalls(scene, add(position, way)), position);
  }, wanted);
  const shifted = (at: Vec2): Vec2 => roundPoint(add(at, by), 1e-9);
  const joints = scene.joints.map((each, index) =>
    moved.has(index) ? { ...each, position: shifted(each.position) } : each,
  );
  return scene.joints
    .filter(({ pinned }, index) => pinned && moved.has(index))
    .reduce((next, { position }) => carryHooks(next, position, shifted(position)), {
      ...woken(scene),
      joints,
    });
}

/** Its neighbours trail after it. Where other pins hold them back, the links are let out to fit. */
function pullJoint(scene: FullScene, held: number, target: Vec2): FullScene {
  const { joints } = scene;
  const reached = reachedFrom(scene, held, false);
  const places = joints.map(({ position }) => position);
  const give = (joint: number): number => Number(joint !== held && !joints[joint].pinned);
  const pulled = scene.links
    .filter(({ from, to }) => reached.has(from) && reached.has(to))
    .map((link) => ({ link, span: distance(places[link.from], places[link.to]) }));
  const passes = Math.round(clamp(WORK / pulled.length, 8, 2000));
  const way = subtract(target, places[held]);
  for (let pass = 1; pass <= passes; pass++) {
    // It goes there in the first quarter of the passes, and the rest settle what follows.
    places[held] = advance(joints[held].position, way, Math.min(1, (4 * pass) / passes));
    for (const { link, span } of pulled) {
      const { from, to } = link;
      const masses = { inverseMassA: give(from), inverseMassB: give(to) };
      [places[from], places[to]] = solveLink(places[from], places[to], span, masses);
    }
    for (const joint of reached) if (give(joint)) places[joint] = withinWalls(scene, places[joint]);
  }
  const shortest = pulled.reduce((least, { span }) => Math.min(least, span || least), 20);
  const step = niceStep(shortest / 2000);
  for (const joint of reached) if (give(joint)) places[joint] = roundPoint(places[joint], step);
  places[held] = target;
  // Each link keeps the strain that it had.
  const lengths = new Map(
    pulled.map(({ link, span }) => [
      link,
      distance(places[link.from], places[link.to]) * (span ? link.length / span : 1),
    ]),
  );
  return {
    ...scene,
    joints: joints.map((joint, index) => ({ ...joint, position: places[index] })),
    links: scene.links.map((link) => ({ ...link, length: lengths.get(link) ?? link.length })),
  };
}

export function moveFixture(
  scene: FullScene,
  kind: 'joints' | 'pegs',
  index: number,
  to: Vec2,
): FullScene {
  const from = scene[kind][index].position;
  if (sameValue(from, to)) return scene;
  if (kind === 'pegs') {
    const pegs = scene.pegs.with(index, { ...scene.pegs[index], position: to });
    return carryHooks({ ...woken(scene), pegs }, from, to);
  }
  const pins = [...reachedFrom(scene, index, true)].filter((joint) => scene.joints[joint].pinned);
  const whole = sameValue(pins, [index]) && moveStructure(scene, index, subtract(to, from));
  if (whole && distance(whole.joints[index].position, to) < 1e-6) return whole;
  return carryHooks(pullJoint(woken(scene), index, to), from, to);
}

/** A ball on a string goes no further than the string lets it. */
export function moveBall(scene: FullScene, index: number, to: Vec2): FullScene {
  const ball = scene.balls[index];
  const { hangsFrom: hook = to, stringLength = 0 } = ball;
  const reach = distance(hook, to);
  const position =
    reach > stringLength ? advance(hook, subtract(to, hook), stringLength / reach) : to;
  return { ...woken(scene), balls: scene.balls.with(index, { ...ball, position }) };
}
