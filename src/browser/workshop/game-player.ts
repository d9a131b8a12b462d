// The script of a downloaded game, which runs it just as the workshop does.
import { CODE_ID, unescapeCode } from '../../workshop/game-file.ts';
import { GameRun } from './game-run.ts';

/** game-worker.ts as text, which the build puts in front of this. */
declare const CAROM_RUNTIME: string;

const stage = document.createElement('div');
stage.tabIndex = 0;
stage.setAttribute('role', 'application');
stage.setAttribute('aria-label', document.title);
stage.style.cssText =
  'position:fixed;inset:0;container-type:size;background:#15181d;outline:0;touch-action:none;-webkit-user-select:none;user-select:none';
const notice = document.createElement('p');
notice.setAttribute('role', 'alert');
document.body.append(stage, notice);
stage.focus();

const code = unescapeCode(document.getElementById(CODE_ID)?.textContent ?? '');
new GameRun(stage, CAROM_RUNTIME, code, {
  onlog: (line) => console.log(line),
  // A parser would nearly double the file.
  explain: async () => ({
    error:
      'The game couldn’t start. It may have a syntax error: open this file in Carom’s workshop to find the line.',
  }),
  onfault({ message, line }) {
    notice.style.cssText =
      'position:fixed;inset:auto 0 0;margin:0;padding:1em;background:#fbf8f2;color:#c8321f;font:1rem/1.4 system-ui,sans-serif';
    notice.textContent = line ? `Line ${line} of the game: ${message}` : message;
  },
});
