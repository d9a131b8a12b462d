import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';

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

/** A package with our install scripts, one tool to fetch, and a build that takes no time. */
function smallCarom() {
  const root = mkdtempSync(join(tmpdir(), 'carom-install-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const files = {
    'carom/package.json': JSON.stringify({
      name: 'carom',
      version: '1.0.0',
      files: ['built.txt'],
      scripts: { prepare: 'node scripts/prepare.mjs', build: 'node scripts/install.mjs build.cjs' },
      devDependencies: { tool: 'file:tool-1.0.0.tgz' },
    }),
    'carom/build.cjs': `require('fs').writeFileSync('built.txt', require('tool'));`,
    'tool/package.json': '{ "name": "tool", "version": "1.0.0" }',
    'tool/index.js': `module.exports = 'built';`,
    'carom-game/package.json': '{}',
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  cpSync('scripts', join(root, 'carom/scripts'), { recursive: true });
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/i.test(name))),
    npm_config_offline: 'true',
    npm_config_cache: join(root, 'cache'),
    npm_config_prefix: join(root, 'global'),
  };
  function run(folder, command) {
    const { status, stdout, stderr } = spawnSync(command, {
      cwd: join(root, folder),
      env,
      shell: true,
      encoding: 'utf8',
    });
    expect(status, stderr).toBe(0);
    return stdout.trim();
  }
  run('carom', 'npm pack ../tool && npm install --package-lock-only --ignore-scripts');
  return { root, run };
}

test('it is built when installed from a folder whose name starts with its own', () => {
  const { root, run } = smallCarom();
  run('carom-game', 'npm install ../carom');
  expect(readFileSync(join(root, 'carom-game/node_modules/carom/built.txt'), 'utf8')).toBe('built');
});

test('it installs globally from a git URL', () => {
  const { root, run } = smallCarom();
  run(
    'carom',
    'git init -q && git add . && git -c user.name=a -c user.email=a@example.org commit -qm a',
  );
  run('.', `npm install --global git+${pathToFileURL(join(root, 'carom'))}`);
  expect(readFileSync(join(run('.', 'npm root --global'), 'carom/built.txt'), 'utf8')).toBe(
    'built',
  );
});
