// `npm install --global <git URL>` prepares its clone with an inner `npm install`, which inherits
// --global. That one moves the half-installed package aside, and puts a link to the clone in its
// place. The clone is then deleted, and with it all that was installed.
import { execSync } from 'node:child_process';
import { lstatSync, mkdirSync, readdirSync, realpathSync, renameSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

/** Puts the real folder back. It does nothing in any other kind of install. */
export function undoLinkToClone() {
  const { npm_config_global: global, _PACOTE_NO_PREPARE_: preparingClone } = process.env;
  if (global !== 'true' || !preparingClone) return;
  const root = execSync('npm root --global', { encoding: 'utf8' }).trim();
  const home = join(root, 'carom');
  if (!lstatSync(home, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  if (realpathSync(home) !== realpathSync('.')) return;
  unlinkSync(home);
  const movedAside = readdirSync(root).find((name) => /^\.carom-\w{8}$/.test(name));
  if (movedAside) renameSync(join(root, movedAside), home);
  else mkdirSync(home);
}
