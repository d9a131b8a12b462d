import { glob } from 'astro/loaders';
import { z } from 'astro/zod';
import { defineCollection } from 'astro:content';

const inEachLesson = (file: string): ReturnType<typeof glob> =>
  glob({
    base: 'src/lessons',
    pattern: `*/${file}`,
    generateId: ({ entry }) => entry.split('/')[0],
  });

const lessons = defineCollection({
  loader: inEachLesson('article.mdx'),
  schema: z.object({
    /** The last lesson has neither, so that others can be added before it. */
    number: z.number().int().optional(),
    part: z.number().int().optional(),
    title: z.string(),
    /** The page's title in a search engine, in the words that people search with. */
    searchTitle: z.string().max(70),
    subtitle: z.string(),
    description: z.string(),
    /** The terms that this lesson defines, for the glossary. */
    glossary: z.record(z.string(), z.string()).default({}),
  }),
});

export const collections = { lessons };
