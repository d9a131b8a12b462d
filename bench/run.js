// npm run bench [engine|world|pages] [scene names]
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';

const PARTS = {
  engine: async (only) => (await import('./engine.js')).benchEngine(only),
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
if (!existsSync('bench/node_modules'))
  execSync('npm ci --loglevel=error', { cwd: 'bench', stdio: 'inherit' });
console.log(`Node ${process.versions.node} on ${cpus().length} × ${cpus()[0].model}\n`);
for (const name of part ? [part] : Object.keys(PARTS)) await PARTS[name](only);
