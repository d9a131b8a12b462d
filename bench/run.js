// npm run bench [engine|bodies|world|pages] [scene names, and for bodies engine names]
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { cpus } from 'node:os';

const PARTS = {
  engine: async (only) => (await import('./engine.js')).benchEngine(only),
  bodies: async (only) => (await import('./bodies/index.js')).benchBodies(only),
  world: async () => (await import('./world.js')).benchWorld(),
  pages: async (only) => (await import('./pages.js')).benchPages(only),
};

const [part, ...only] = process.argv.slice(2);
if (part && !PARTS[part]) {
  console.error(
    `There is no benchmark "${part}". Choose from ${Object.keys(PARTS).join(', ')}, or name none to run them all.`,
  );
  process.exit(1);
}
// The peers are installed here alone, and only for those who ask.
const { dependencies } = JSON.parse(readFileSync('bench/package.json', 'utf8'));
if (!Object.keys(dependencies).every((name) => existsSync(`bench/node_modules/${name}`)))
  execSync('npm ci --loglevel=error', { cwd: 'bench', stdio: 'inherit' });
console.log(`Node ${process.versions.node} on ${cpus().length} × ${cpus()[0].model}\n`);
for (const name of part ? [part] : Object.keys(PARTS)) await PARTS[name](only);
