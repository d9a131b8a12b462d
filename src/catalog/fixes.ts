import type { Fix, Fixes } from '../teaching/fix.ts';

const declared = import.meta.glob<Fixes>('../lessons/*/fixes.ts', { import: 'fixes', eager: true });

export interface ListedFix extends Fix {
  readonly name: string;
  readonly lesson: string;
  readonly figureId: string;
}

export const fixes: readonly ListedFix[] = Object.entries(declared).flatMap(([path, ofLesson]) => {
  const lesson = path.split('/')[2];
  return Object.entries(ofLesson).map(([name, fix]) => ({
    ...fix,
    name,
    lesson,
    figureId: `${lesson}/${fix.figure}`,
  }));
});
