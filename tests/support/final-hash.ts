// The same run, from the built library, for any engine to hash.
import serveStatic from 'serve-static';
import { busyScene } from './busy-scene.ts';
import { mixedScene } from './mixed-scene.ts';
import { serve } from './servers.ts';

export const hashedScenes = () => [busyScene(), ...[1, 2, 3, 4].map((seed) => mixedScene(seed))];

/** Passed to a browser as source, so it may use nothing from outside itself. */
export async function finalState([library, scenes]) {
  const { World, parseScene, sweepCircle, arcTilt, limitSteepness } = await import(library);
  const worlds = scenes.map((scene) => new World(parseScene(JSON.stringify(scene))));
  for (const world of worlds) for (let step = 0; step < 600; step++) world.step(1 / 60);
  const others = worlds[0]
    .toScene()
    .balls.map(({ position, velocity }) => [
      arcTilt(position.x, 500),
      limitSteepness(velocity, { x: 1, y: 0 }, 0.3),
      sweepCircle(position, 5, velocity, { x: 0, y: 390 }, { x: 500, y: 370 }),
    ]);
  const digest = await crypto.subtle.digest(
    'SHA-256',
    new TextEncoder().encode(JSON.stringify([worlds, others])),
  );
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

export const hashUnderNode = () =>
  finalState([new URL('../../lib/physics/index.js', import.meta.url).href, hashedScenes()]);

export function serveLibrary() {
  const files = serveStatic('lib');
  return serve((request, response) =>
    files(request, response, () =>
      response
        .writeHead(200, { 'Content-Type': 'text/html' })
        .end('<!doctype html><link rel="icon" href="data:,">'),
    ),
  );
}
