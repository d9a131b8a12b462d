import { exercisesOf } from '../catalog/exercises.ts';
import type { Syllabus } from '../progress/report.ts';
import { allLessons } from './course.ts';
import { siteHref } from './routes.ts';

export async function syllabus(): Promise<Syllabus> {
  const lessons = (await allLessons()).map(async ({ id: slug, data: { number, title } }) => ({
    slug,
    title: `${number}. ${title}`,
    href: siteHref(`/lessons/${slug}/`),
    exercises: Object.entries(await exercisesOf(slug)).map(([name, exercise]) => ({
      id: `${slug}/${name}`,
      title: exercise.title,
    })),
  }));
  return Promise.all(lessons);
}
