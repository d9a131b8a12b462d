import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseScene } from '../../../src/physics/index.ts';

const carom = (line, input = undefined) =>
  spawnSync(process.execPath, ['src/cli/main.ts', ...line.split(' ')], { encoding: 'utf8', input });
const finalScene = (line, input = undefined) => parseScene(carom(line, input).stdout);

test('the examples do what their titles say', () => {
  expect(readdirSync('examples')).toHaveLength(4);
  expect(
    finalScene('run examples/two-balls.json --seconds 3').balls.map(({ velocity }) => velocity.x),
  ).toEqual([50, 150]);
  expect(finalScene('run examples/spring.json --seconds 30').joints[1].position.y).toBeCloseTo(
    350,
    2,
  );
  expect(finalScene('run examples/weak-bridge.json --seconds 4').links.length).toBeLessThan(3);
  expect(
    finalScene('run examples/bouncing-ball.json --seconds 20').balls[0].position.y,
  ).toBeCloseTo(584, 6);
});

test('CSV has a row for each body at each step, and a short last step ends on time', () => {
  const rows = carom('run examples/two-balls.json --seconds 0.25 --dt 1/10 --format csv')
    .stdout.trim()
    .split('\n');
  expect(rows.slice(0, 3)).toEqual([
    'step,time,kind,index,x,y,vx,vy',
    '0,0,ball,0,200,300,100,0',
    '0,0,ball,1,400,300,0,0',
  ]);
  expect([rows.length, rows.at(-2)]).toEqual([9, '3,0.25,ball,0,225,300,100,0']);
});

test('a run can be carried on from its own output, in UTF-16 too', () => {
  const half = carom('run examples/weak-bridge.json --seconds 2').stdout;
  expect(finalScene('run - --seconds 2', Buffer.from(`\uFEFF${half}`, 'utf16le'))).toEqual(
    finalScene('run examples/weak-bridge.json --seconds 4'),
  );
});

test('--help and --version', () => {
  expect(carom('--help').stdout).toContain('carom run <scene.json>');
  expect(carom('--version').stdout.trim()).toBe(
    JSON.parse(readFileSync('package.json', 'utf8')).version,
  );
});

test.each([
  ['run nowhere.json --seconds 1', 'Can’t read nowhere.json: there is no such file.'],
  ['run examples --seconds 1', 'it is a folder'],
  ['run examples/spring.json', '--seconds 10'],
  ['run examples/spring.json --seconds -1', '--seconds must be a number from 0'],
  [
    'run examples/spring.json --seconds 1 --dt 0',
    '--dt must be a number from 0.000001 to 1, not "0"',
  ],
  ['run examples/spring.json --seconds 1e7 --dt 1e-6', 'the limit is 1000000000'],
  ['run examples/spring.json --seconds 1 --format xml', 'json or csv'],
  ['run examples/spring.json --secs 1', 'There is no option --secs'],
  ['run package.json --seconds 1', 'package.json: name is not a known field'],
  ['serve --port 70000', '--port must be a number from 0 to 65535'],
  ['walk', 'There is no command "walk"'],
])('carom %s fails with one clear line', (line, message) => {
  const { status, stdout, stderr } = carom(line);
  expect([status, stdout, stderr.trim().split('\n').length]).toEqual([1, '', 1]);
  expect(stderr).toContain(message);
});
