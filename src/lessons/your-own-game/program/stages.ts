import { edited } from './edits.ts';
import { FIRST_FILE, STEPS, type Step } from './steps.ts';

export interface Stage extends Omit<Step, 'edits' | 'inWorkshop'> {
  /** The whole HTML file, and the one that it was made from. */
  readonly file: string;
  readonly previous: string;
  /** All that is between its script tags. */
  readonly script: string;
  /** The game half, as the workshop opens it. */
  readonly code: string;
}

const between = (file: string, from: string, to: string): string =>
  `${file.slice(file.indexOf(from) + from.length, file.indexOf(to)).trim()}\n`;

function allStages(): Record<string, Stage> {
  const stages: Record<string, Stage> = {};
  let previous = '';
  for (const [name, { edits, inWorkshop = [], ...about }] of Object.entries(STEPS)) {
    const file = edited(previous || FIRST_FILE, edits);
    const game = edited(between(file, '// THE GAME', '// THE PAGE'), inWorkshop);
    const code = game.includes('function update(') ? game : `${game}\nfunction update(dt) {}\n`;
    const script = between(file, '<script>', '</script>');
    stages[name] = { ...about, file, previous, script, code };
    previous = file;
  }
  return stages;
}

export const STAGES: Readonly<Record<string, Stage>> = allStages();
