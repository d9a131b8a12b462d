import type { Guide } from '../teaching/guide.ts';

const guides = import.meta.glob<Guide>('../lessons/*/guide.ts', { import: 'guide' });

export function hasGuide(slug: string): boolean {
  return `../lessons/${slug}/guide.ts` in guides;
}

export async function guideOf(slug: string): Promise<Guide> {
  if (!hasGuide(slug)) throw new Error(`The lesson "${slug}" has no guide.ts`);
  return guides[`../lessons/${slug}/guide.ts`]();
}
