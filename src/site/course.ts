import { getCollection, type CollectionEntry } from 'astro:content';
import { hasGuide } from '../catalog/guides.ts';

export type Lesson = CollectionEntry<'lessons'>;

export const PARTS = [
  {
    numeral: 'I',
    title: 'Balloons and rubber bands',
    blurb: 'When do two things touch, and what happens next?',
  },
  {
    numeral: 'II',
    title: 'Walls and paddles',
    blurb: 'A game sees the world in snapshots. Its bugs live between them.',
  },
  {
    numeral: 'III',
    title: 'Ropes and bridges',
    blurb: 'Join points with links, and they swing, sag, tear and carry a load.',
  },
];

export async function allLessons(): Promise<Lesson[]> {
  return (await getCollection('lessons')).sort((a, b) => a.data.number - b.data.number);
}

export async function lessonExists(slug: string): Promise<boolean> {
  return (await allLessons()).some(({ id }) => id === slug);
}

/** The parts that have lessons, each with its own. */
export async function course(): Promise<((typeof PARTS)[number] & { lessons: Lesson[] })[]> {
  const lessons = await allLessons();
  return PARTS.map((part, index) => ({
    ...part,
    lessons: lessons.filter(({ data }) => data.part === index + 1),
  })).filter((part) => part.lessons.length > 0);
}

/** For `getStaticPaths`: one page for each lesson. */
export async function lessonPaths(): Promise<
  { params: { slug: string }; props: { lesson: Lesson } }[]
> {
  return (await allLessons()).map((lesson) => ({ params: { slug: lesson.id }, props: { lesson } }));
}

/** For `getStaticPaths`: one page for each lesson that has a guide. */
export async function taughtPaths(): ReturnType<typeof lessonPaths> {
  return (await lessonPaths()).filter(({ params }) => hasGuide(params.slug));
}
