// What building needs. This runs on whichever Node the user has, and keeps standard output clear.
import { spawnSync } from 'node:child_process';
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';

const NEEDED = '22.23.4';
const windows = process.platform === 'win32';
const stdio = ['ignore', 2, 2];
const read = (path) => JSON.parse(readFileSync(path, 'utf8'));

function upToDate() {
  const { dependencies, devDependencies } = read('package.json');
  const { packages } = read('package-lock.json');
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const manifest = `node_modules/${name}/package.json`;
    return (
      existsSync(manifest) && read(manifest).version === packages[`node_modules/${name}`]?.version
    );
  });
}

export function providePackages() {
  if (upToDate()) return;
  // An outer `npm pack --dry-run` or `npm install --global` would pass its flags on.
  const command =
    'npm ci --include=dev --loglevel=error --ignore-scripts --no-dry-run --no-global --location=project';
  const { status } = spawnSync(command, { shell: true, stdio });
  if (status !== 0) process.exit(status ?? 1);
}

/** Returns the path of a Node that is new enough. */
export function provideNode() {
  // Installing the packages afresh deletes a Node that was fetched before, even the one that is running.
  if (
    existsSync(process.execPath) &&
    process.versions.node.localeCompare(NEEDED, 'en', { numeric: true }) >= 0
  )
    return process.execPath;
  const home = resolve('node_modules/.cache/node');
  const binary = resolve(home, windows ? 'node.exe' : 'bin/node');
  if (!existsSync(binary)) {
    const create = ['create', '-y', '-q', '-p', home, '-c', 'conda-forge', 'nodejs=24'];
    if (spawnSync('micromamba', create, { stdio }).status !== 0) {
      console.error(
        `Building Carom needs Node ${NEEDED} or newer and this is ${process.versions.node}: install Node 24 and try again.`,
      );
      process.exit(1);
    }
  }
  // npm scripts look in node_modules/.bin first, so they all get the newer Node.
  mkdirSync('node_modules/.bin', { recursive: true });
  if (windows) {
    // A symbolic link needs special rights there, and a running program can't be replaced.
    if (!existsSync('node_modules/.bin/node.exe')) linkSync(binary, 'node_modules/.bin/node.exe');
  } else {
    rmSync('node_modules/.bin/node', { force: true });
    symlinkSync('../.cache/node/bin/node', 'node_modules/.bin/node');
  }
  return binary;
}
