import { exercisesOf } from '../catalog/exercises.ts';
import type { Syllabus } from '../progress/report.ts';
import { allLessons, numberedTitle } from './course.ts';
import { siteHref } from './routes.ts';

export async function syllabus(): Promise<Syllabus> {
  const lessons = (await allLessons()).map(async (lesson) => ({
    slug: lesson.id,
    title: numberedTitle(lesson),
    href: siteHref(`/lessons/${lesson.id}/`),
    exercises: Object.entries(await exercisesOf(lesson.id)).map(([name, exercise]) => ({
      id: `${lesson.id}/${name}`,
      title: exercise.title,
    })),
  }));
  return Promise.all(lessons);
}
