// Changes to a setup. Each gives a new one, or throws a SceneError.
import { roundPoint } from '../kit/define/values.ts';
import { roundTo } from '../kit/text/format.ts';
import { subtract, type Vec2 } from '../physics/math/vector.ts';
import { checkScene } from '../physics/scene/check-scene.ts';
import type { FullScene, SceneBody, SceneSettings, Tags } from '../physics/scene/types.ts';
import { World } from '../physics/world/world.ts';
import { roomFor } from './view/camera.ts';
import { shiftBodies, turnBody } from './bodies.ts';
import { moveFixture } from './moving.ts';
import { itemsOf, type Pick } from './picking.ts';
import { checkMaterial, MADE_OF, type Material, type Setup } from './setup.ts';

export function changed(setup: Setup, change: (world: World) => void): Setup {
  const world = new World(setup.scene);
  change(world);
  return { ...setup, scene: world.toScene() };
}

function setBody(world: World, index: number, changes: Partial<SceneBody>): void {
  const { position, angle, ...rest } = changes;
  // First, so that a value that can't be used is refused in the format's own words.
  world.clone().set('bodies', index, changes);
  world.set('bodies', index, rest);
  if (angle !== undefined) turnBody(world, index, angle);
  if (position) shiftBodies(world, index, subtract(position, world.get('bodies', index).position));
}

export function setItem(setup: Setup, item: Pick, changes: object): Setup {
  const { kind, index } = item;
  if (kind === 'bodies') return changed(setup, (world) => setBody(world, index, changes));
  const next = changed(setup, (world) => world.set(kind, index, changes));
  return 'position' in changes && (kind === 'joints' || kind === 'pegs')
    ? { ...next, scene: moveFixture(setup.scene, kind, index, changes.position as Vec2) }
    : next;
}

export function removeItem(setup: Setup, { kind, index }: Pick): Setup {
  const next = changed(setup, (world) => world.remove(kind, index));
  if (kind !== 'pegs') return next;
  const pinned = setup.pinned
    .filter(({ peg }) => peg !== index)
    .map((was) => ({ ...was, peg: was.peg - Number(was.peg > index) }));
  return { ...next, pinned };
}

export function configure(setup: Setup, changes: SceneSettings): Setup {
  return changed(setup, (world) => world.configure(changes));
}

export function setWalls({ room, ...setup }: Setup, on: boolean): Setup {
  const bounds = setup.scene.bounds ?? room;
  return on
    ? configure(setup, { bounds: bounds ?? roomFor(setup.scene) })
    : { ...configure(setup, { bounds: undefined }), room: bounds };
}

export function setBreakable(setup: Setup, index: number, on: boolean): Setup {
  const breakingStrain = setup.scene.links[index].breakingStrain ?? setup.breakingStrain ?? 0.2;
  const changes = { breakingStrain: on ? breakingStrain : undefined };
  return { ...setItem(setup, { kind: 'links', index }, changes), breakingStrain };
}

/** For every ball or link there is, and for those to come. */
export function setMaterial(setup: Setup, name: keyof Material, value: number): Setup {
  const kind = MADE_OF[name];
  const material = checkMaterial({ ...setup.material, [name]: value });
  return changed({ ...setup, material }, (world) => {
    for (let index = 0; index < world.count(kind); index++)
      world.set(kind, index, { [name]: value });
  });
}

const tagsOf = ({ id, data, group, ignores }: Tags): Tags => ({ id, data, group, ignores });

/**
 * A pinned body is fixed. A pinned ball is a peg, and a loosened peg is a ball: the same one, if it
 * was a ball before.
 */
export function togglePin(setup: Setup, item: Pick): Setup {
  const { scene, pinned } = setup;
  const { kind, index } = item;
  if (kind === 'joints') return setItem(setup, item, { pinned: !scene.joints[index].pinned });
  if (kind === 'bodies') {
    const fixed = itemsOf(scene, kind)[index].motion === 'fixed';
    return setItem(setup, item, { motion: fixed ? 'free' : 'fixed' });
  }
  if (kind === 'balls') {
    const ball = scene.balls[index];
    const next = changed(removeItem(setup, item), (world) =>
      world.add('pegs', { position: ball.position, radius: ball.radius, ...tagsOf(ball) }),
    );
    // Its place counts the other pinned balls, so that they can be let go in any order.
    const taken = pinned.map((was) => was.index).sort((a, b) => a - b);
    const place = taken.reduce((at, other) => at + Number(other <= at), index);
    return { ...next, pinned: [...pinned, { peg: scene.pegs.length, index: place, ball }] };
  }
  if (kind !== 'pegs') return setup;
  const { position, radius } = scene.pegs[index];
  const was = pinned.find(({ peg }) => peg === index);
  const next = removeItem(setup, item);
  const place = was ? was.index - pinned.filter((other) => other.index < was.index).length : 1e9;
  const ball = {
    restitution: setup.material.restitution,
    ...was?.ball,
    ...tagsOf(scene.pegs[index]),
    position,
  };
  const balls = scene.balls.toSpliced(place, 0, {
    ...ball,
    radius: radius || 1,
  } as FullScene['balls'][number]);
  // The solver's memory goes by index, so it is no use once the later balls have moved down.
  const memory = place < scene.balls.length ? undefined : next.scene.memory;
  return { ...next, scene: checkScene({ ...next.scene, balls, memory }) };
}

/**
 * A moment of a run, rounded to `step` so that it can start a scene whose link is still short.
 * Bodies are left exact, since rounding would disturb a pile and loosen its hinges.
 */
export function sceneAt(world: World, step: number): FullScene {
  const scene = world.toScene();
  const rounded = <T extends { position: Vec2; velocity: Vec2 }>(item: T): T => ({
    ...item,
    position: roundPoint(item.position, step),
    velocity: roundPoint(item.velocity, step),
  });
  return {
    ...scene,
    balls: scene.balls.map(rounded),
    joints: scene.joints.map(rounded),
    links: scene.links.map((link) => ({ ...link, length: roundTo(link.length, step) })),
  };
}
