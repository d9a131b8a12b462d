import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test('no npm script calls node after installing, when the shell would still use the old one', () => {
  const scripts = Object.values(JSON.parse(readFileSync('package.json', 'utf8')).scripts);
  const installing = scripts.filter((script) => script.includes('install.mjs'));
  expect(installing.length).toBeGreaterThan(2);
  for (const script of installing) expect(script).not.toMatch(/install\.mjs.*\bnode /);
});

test('the installer runs what it is given, and ends as that does', () => {
  const { status, stdout } = spawnSync(
    process.execPath,
    ['scripts/install.mjs', '-e', 'console.log(process.argv[1]); process.exit(3)', 'two words'],
    { encoding: 'utf8' },
  );
  expect([status, stdout]).toEqual([3, 'two words\n']);
});
