import { expect, test } from 'vitest';
import { starterSource } from '../../support/game-host.ts';

test.each(['pinball', 'pool', 'slingshot'])('%s is short and narrow enough to read', (name) => {
  const lines = starterSource(name).trimEnd().split('\n');
  expect(lines.length).toBeLessThanOrEqual(200);
  expect(lines.filter((line) => line.length > 80)).toEqual([]);
});
