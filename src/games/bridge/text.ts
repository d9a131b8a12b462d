// Designs and saved work as text.
//
// A design is `1.level.joints.links`, where 1 is the format's version. Every number in the last two
// parts is two digits in base 36. A joint is its grid column and row, each plus 10; anchors are left
// out. A link is the indexes of its joints and then, on a live level, its length in tenths.
//
// Saved work is `1_level_won_design_design…`, where `won` has one bit for each level.
import { distance, vec } from '../../physics/math/vector.ts';
import { faultOf, type Design } from './design.ts';
import { GRID, LEVELS } from './levels.ts';

const ORIGIN = 10;

export interface Work {
  level: number;
  won: number;
  /** The text of each level's design, or '' where nothing is built. */
  designs: string[];
}

const writeNumbers = (numbers: number[]): string =>
  numbers.map((value) => Math.round(value).toString(36).padStart(2, '0')).join('');

const readNumbers = (text: string, each: number): number[][] =>
  (text.match(new RegExp(`(..){${each}}`, 'g')) ?? []).map((item) =>
    (item.match(/../g) ?? []).map((digits) => parseInt(digits, 36)),
  );

export function writeDesign({ level, joints, links }: Design): string {
  const { anchors, live } = LEVELS[level];
  const cells = joints.slice(anchors.length).flatMap(({ x, y }) => [x, y]);
  const ends = links.flatMap(({ from, to, length }) =>
    live ? [from, to, length * 10] : [from, to],
  );
  return `1.${level}.${writeNumbers(cells.map((at) => at / GRID + ORIGIN))}.${writeNumbers(ends)}`;
}

/** Null for anything that the game couldn't have written. */
export function readDesign(text: string): Design | null {
  const match = /^1\.(\d)\.([\da-z]{0,400})\.([\da-z]{0,1200})$/.exec(text);
  const level = Number(match?.[1]);
  if (!match || level >= LEVELS.length) return null;
  const { anchors, live } = LEVELS[level];
  const joints = anchors.concat(
    readNumbers(match[2], 2).map(([x, y]) => vec((x - ORIGIN) * GRID, (y - ORIGIN) * GRID)),
  );
  const ends = readNumbers(match[3], live ? 3 : 2);
  if (ends.some(([from, to]) => Math.max(from, to) >= joints.length)) return null;
  const links = ends.map(([from, to, tenths]) => ({
    from,
    to,
    length: live ? tenths / 10 : distance(joints[from], joints[to]),
  }));
  const design = { level, joints, links };
  return !faultOf(design) && writeDesign(design) === text ? design : null;
}

export function writeWork({ level, won, designs }: Work): string {
  return [1, level, won, ...designs].join('_');
}

export function readWork(text: string): Work | null {
  if (!/^1_\d_\d{1,3}_/.test(text)) return null;
  const [, level, won, ...designs] = text.split('_');
  const sound =
    Number(level) < LEVELS.length &&
    designs.length <= LEVELS.length &&
    designs.every((design, index) => !design || readDesign(design)?.level === index);
  return sound ? { level: Number(level), won: Number(won), designs } : null;
}

/** Only the levels that this tab has changed replace the stored ones. */
export function mergeWork(stored = '', before = '', now = ''): string {
  const [theirs, old, mine] = [stored, before, now].map(readWork);
  if (!theirs || !mine) return now;
  const designs = LEVELS.map((_, level) => {
    const changed = (mine.designs[level] ?? '') !== (old?.designs[level] ?? '');
    return (changed ? mine : theirs).designs[level] ?? '';
  });
  return writeWork({ level: mine.level, won: mine.won | theirs.won, designs });
}
