// Runs after every install and before packing.
import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { provideNode } from './provide.mjs';

// A tarball or an install from git needs the built files; a contributor's install doesn't.
const packing = ['pack', 'publish'].includes(process.env.npm_command ?? '');
const installedElsewhere = !resolve(process.env.INIT_CWD ?? '.').startsWith(process.cwd());
if (packing || installedElsewhere)
  process.exit(
    spawnSync('npm run --silent build', { shell: true, stdio: ['ignore', 2, 2] }).status ?? 1,
  );
provideNode();
