// Prints the bytes of garbage that a step of the scene on standard input leaves, once it is compiled.
import { readFileSync } from 'node:fs';
import { getHeapStatistics } from 'node:v8';
import { World } from '../../src/physics/world/world.ts';

const world = new World(JSON.parse(readFileSync(0, 'utf8')));
const growths = Array.from({ length: 40 }, () => {
  const before = getHeapStatistics().used_heap_size;
  for (let step = 0; step < 50; step++) world.step(1 / 60);
  return (getHeapStatistics().used_heap_size - before) / 50;
});
// The heap shrinks in a batch that a collection falls in.
console.log(Math.min(...growths.slice(30).filter((growth) => growth >= 0)));
