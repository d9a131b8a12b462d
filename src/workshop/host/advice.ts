// What to say when a game fails for a reason that the browser's own words don't explain.

const NO_PAGE =
  'A game has no web page round it. Draw with ctx in draw(ctx), and read keys and pointer in update(dt).';
const NO_DIALOGS =
  'A game can’t open a dialog. Write with ctx.fillText in draw(ctx), or use console.log.';
const NO_IMPORTS =
  'A game needs no import: every name in the library, such as World, is already here.';
const NO_STORAGE = 'A game can’t store anything. Keep it in a variable, which lasts for the run.';

const ABSENT = new Map([
  ['document', NO_PAGE],
  ['window', NO_PAGE],
  ['alert', NO_DIALOGS],
  ['confirm', NO_DIALOGS],
  ['prompt', NO_DIALOGS],
  ['require', NO_IMPORTS],
  ['localStorage', NO_STORAGE],
  ['sessionStorage', NO_STORAGE],
  ['Image', 'A game can’t load pictures. Draw shapes, or an emoji with ctx.fillText.'],
  ['ctx', 'It is given to draw, so write function draw(ctx), and pass it on to what draw calls.'],
  [
    'dt',
    'It is given to update, so write function update(dt), and pass it on to what update calls.',
  ],
  ['Audio', 'A game can’t load sounds. Play a note with beep(440).'],
]);

export const ENDLESS =
  'Your game gave no answer for two seconds, so we stopped it. Is there a loop that never ends? Nothing is lost: change it and run again.';

export const NO_EVENTS = 'A game gets no events. Read keys and pointer in update(dt).';

export const MISSING = {
  update:
    'There is no function named update. Add function update(dt) { }, which is called 60 times a second to move things.',
  draw: 'There is no function named draw. Add function draw(ctx) { }, which is called to paint each picture.',
};

/** `source` is the line of the game that the error points at. */
export function advise(error: string, source = ''): string {
  if (error.startsWith('SyntaxError')) {
    if (/^\s*import\b/.test(source)) return `${NO_IMPORTS} Take this line out.`;
    if (/^\s*export\b/.test(source))
      return 'A game is a plain script, and exports nothing. Take out the word export.';
    if (error.includes('end of input'))
      return `${error}. A bracket was opened and never closed, perhaps far above this line.`;
  }
  // Safari words it the second way.
  const absent = /^ReferenceError: (?:(\w+) is not defined|Can't find variable: (\w+))/.exec(error);
  const name = absent?.[1] ?? absent?.[2] ?? '';
  if (ABSENT.has(name)) return `There is no ${name} here. ${ABSENT.get(name)}`;
  if (/\.addEventListener is not a function/.test(error)) return NO_EVENTS;
  const set = /^TypeError: (keys|pressed)\b\S* is not a function/.exec(error)?.[1];
  if (set) return `${error}. Ask about a key by its code, as in ${set}.has('KeyA').`;
  return error;
}
