// node scripts/install.mjs [script args…]: installs whatever is missing, so that `npm start` and
// `npm test` work on a fresh clone, and then runs the script.
import { spawnSync } from 'node:child_process';
import { provideNode, providePackages } from './provide.mjs';

providePackages();
const node = provideNode();
// Not `install.mjs && node script`: a shell remembers where it found the older Node.
const script = process.argv.slice(2);
if (script.length) process.exit(spawnSync(node, script, { stdio: 'inherit' }).status ?? 1);
