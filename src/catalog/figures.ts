// Finds a figure by its id. Each lesson's figures are one chunk, and each game is one.
import type { Figure } from '../kit/define/figure.ts';

type Figures = Readonly<Record<string, Figure>>;

const lessons = import.meta.glob<Figures>(
  [
    '../lessons/*/figures/index.ts',
    '../home/figures/index.ts',
    '../reference/manual/figures/index.ts',
  ],
  {
    import: 'figures',
  },
);
const games = import.meta.glob<Figure>('../games/*/index.ts', { import: 'default' });

/** The folder that a module of ours sits in, by the end of its path. */
function folderOf(path: string, ending: string): string {
  return path.slice(0, -ending.length).split('/').at(-1) ?? '';
}

function byFolder<T>(modules: Record<string, T>, ending: string): Map<string, T> {
  return new Map(Object.entries(modules).map(([path, load]) => [folderOf(path, ending), load]));
}

const lessonLoaders = byFolder(lessons, '/figures/index.ts');
const gameLoaders = byFolder(games, '/index.ts');

export const figureGroups = [...lessonLoaders.keys()];
export const gameNames = [...gameLoaders.keys()];

export async function figuresOf(slug: string): Promise<Figures> {
  return (await lessonLoaders.get(slug)?.()) ?? {};
}

/** An id is `<lesson>/<figure>` or `play/<game>`. */
export async function loadFigure(id: string): Promise<Figure> {
  const [group, name] = id.split('/');
  const figure =
    group === 'play' ? await gameLoaders.get(name)?.() : (await figuresOf(group))[name];
  if (!figure) throw new Error(`There is no figure "${id}"`);
  return figure;
}

export async function allFigureIds(): Promise<string[]> {
  const inGroups = figureGroups.map(async (group) =>
    Object.keys(await figuresOf(group)).map((name) => `${group}/${name}`),
  );
  return [...(await Promise.all(inGroups)).flat(), ...gameNames.map((name) => `play/${name}`)];
}
