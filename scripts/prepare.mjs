// Runs after every install and before packing.
import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { sep } from 'node:path';
import { undoLinkToClone } from './global-git-install.mjs';
import { provideNode } from './provide.mjs';

undoLinkToClone();

// A tarball or an install from git needs the built files; a contributor's install doesn't.
const packing = ['pack', 'publish'].includes(process.env.npm_command ?? '');
const folder = (path) => realpathSync.native(path) + sep;
const installedElsewhere =
  process.env.npm_config_global === 'true' ||
  !folder(process.env.INIT_CWD ?? '.').startsWith(folder('.'));
if (packing || installedElsewhere)
  process.exit(
    spawnSync('npm run --silent build', { shell: true, stdio: ['ignore', 2, 2] }).status ?? 1,
  );
provideNode();
