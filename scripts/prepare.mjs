// Runs after every install, on whichever Node the user has.
import { execSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

const NEEDED = '22.23.4';

function provideNode() {
  if (process.versions.node.localeCompare(NEEDED, 'en', { numeric: true }) >= 0) return;
  const home = resolve('node_modules/.cache/node');
  const binary = resolve(home, 'bin/node');
  if (!existsSync(binary)) {
    const create = ['create', '-y', '-q', '-p', home, '-c', 'conda-forge', 'nodejs=24'];
    if (spawnSync('micromamba', create, { stdio: ['ignore', 2, 2] }).status !== 0) {
      console.error(
        `Building Carom needs Node ${NEEDED} or newer and this is ${process.versions.node}: install Node 24 and try again.`,
      );
      process.exit(1);
    }
  }
  // npm scripts look in node_modules/.bin first, so they all get the newer Node.
  mkdirSync('node_modules/.bin', { recursive: true });
  rmSync('node_modules/.bin/node', { force: true });
  symlinkSync('../.cache/node/bin/node', 'node_modules/.bin/node');
}

provideNode();

// A tarball or an install from git needs the built files; a contributor's install doesn't.
const packing = ['pack', 'publish'].includes(process.env.npm_command ?? '');
const installedElsewhere = !resolve(process.env.INIT_CWD ?? '.').startsWith(process.cwd());
if (!process.argv.includes('--node-only') && (packing || installedElsewhere)) {
  const PATH = resolve('node_modules/.bin') + delimiter + process.env.PATH;
  const options = { stdio: ['ignore', 2, 2], env: { ...process.env, PATH } };
  execSync('tsc -p tsconfig.library.json && node scripts/astro.mjs build', options);
}
