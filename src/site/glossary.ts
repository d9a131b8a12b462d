import { allLessons, type Lesson } from './course.ts';

export interface Definition {
  readonly term: string;
  readonly anchor: string;
  readonly meaning: string;
  readonly lesson: Lesson;
}

export function termAnchor(term: string): string {
  return `term-${term
    .toLowerCase()
    .replace(/[’']/g, '')
    .replace(/[^a-z\d]+/g, '-')}`;
}

/** In alphabetical order. A term that two lessons define belongs to the earlier. */
export async function glossary(): Promise<Definition[]> {
  const all = (await allLessons()).flatMap((lesson) =>
    Object.entries<string>(lesson.data.glossary).map(([term, meaning]) => ({
      term,
      meaning,
      lesson,
      anchor: termAnchor(term),
    })),
  );
  return all
    .filter(({ anchor }, index) => all.findIndex((other) => other.anchor === anchor) === index)
    .sort((a, b) => a.term.localeCompare(b.term, 'en'));
}
