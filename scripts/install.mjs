// Installs whatever is missing, so that `npm start` and `npm test` work on a fresh clone.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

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

const command = upToDate()
  ? 'node scripts/prepare.mjs --node-only'
  : 'npm ci --include=dev --loglevel=error --ignore-scripts && node scripts/prepare.mjs --node-only';
process.exit(spawnSync(command, { shell: true, stdio: 'inherit' }).status ?? 1);
