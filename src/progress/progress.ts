// What a reader has done, and how two records of it merge. docs/formats.md gives the format.

export const PROGRESS_VERSION = 1;
export const MOST_PROGRESS_BYTES = 5_000_000;

export interface Solved {
  readonly at: number;
  /** They had seen the worked solution. */
  readonly helped: boolean;
}

export interface Draft {
  readonly at: number;
  readonly text: string;
}

/** Times are milliseconds since 1970. Lessons go by slug, and exercises by `<slug>/<name>`. */
export interface Progress {
  readonly format: 'carom-progress';
  readonly version: typeof PROGRESS_VERSION;
  readonly name: string;
  readonly read: Readonly<Record<string, number>>;
  readonly solved: Readonly<Record<string, Solved>>;
  /** Newest first. There is more than one only where two tabs or files disagreed. */
  readonly code: Readonly<Record<string, readonly Draft[]>>;
}

export const NO_PROGRESS: Progress = {
  format: 'carom-progress',
  version: PROGRESS_VERSION,
  name: '',
  read: {},
  solved: {},
  code: {},
};

function mergeEach<T>(
  a: Record<string, T>,
  b: Record<string, T>,
  both: (a: T, b: T) => T,
): Record<string, T> {
  const merged = new Map(Object.entries(a));
  for (const [id, value] of Object.entries(b))
    merged.set(id, merged.has(id) ? both(merged.get(id) as T, value) : value);
  return Object.fromEntries(merged);
}

function mergeDrafts(a: readonly Draft[], b: readonly Draft[]): Draft[] {
  const newestFirst = [...b, ...a].sort((first, second) => second.at - first.at);
  return newestFirst.filter(
    (draft, index) => newestFirst.findIndex(({ text }) => text === draft.text) === index,
  );
}

/** Loses nothing that either holds, but for the second's name where both have one. */
export function mergeProgress(a: Progress, b: Partial<Progress>): Progress {
  return {
    ...a,
    name: a.name || (b.name ?? ''),
    read: mergeEach(a.read, b.read ?? {}, Math.min),
    solved: mergeEach(a.solved, b.solved ?? {}, (x, y) => ({
      at: Math.min(x.at, y.at),
      helped: x.helped && y.helped,
    })),
    code: mergeEach<readonly Draft[]>(a.code, b.code ?? {}, mergeDrafts),
  };
}

/** Throws an error whose message, written for the reader, says what is wrong with the text. */
export function parseProgress(text: string): Progress {
  let file: Progress;
  try {
    file = JSON.parse(text.replace(/^\uFEFF/, '')) as Progress;
  } catch {
    throw new Error('it isn’t a progress file, or it has been cut short');
  }
  if (file?.format !== NO_PROGRESS.format) throw new Error('it isn’t a Carom progress file');
  if (file.version > PROGRESS_VERSION) throw new Error('it was made by a newer version of Carom');
  const isTime = (at: unknown): boolean => typeof at === 'number' && at >= 0 && at < 8e15;
  const each = <T>(record: Record<string, T>, valid: (value: T) => boolean): boolean =>
    typeof record === 'object' &&
    !!record &&
    !Array.isArray(record) &&
    Object.entries(record).every(([id, value]) => /^[a-z][a-z\d/-]*$/.test(id) && valid(value));
  const sound = {
    version: Number.isInteger(file.version) && file.version >= 1,
    name: typeof file.name === 'string',
    read: each(file.read, isTime),
    solved: each(file.solved, (solved) => isTime(solved?.at) && typeof solved.helped === 'boolean'),
    code: each(
      file.code,
      (drafts) =>
        Array.isArray(drafts) &&
        drafts.length <= 1000 &&
        drafts.every((draft: Draft) => isTime(draft?.at) && typeof draft.text === 'string'),
    ),
  };
  const [damaged] = Object.entries(sound).find(([, valid]) => !valid) ?? [];
  if (damaged) throw new Error(`its “${damaged}” part is damaged`);
  return mergeProgress(NO_PROGRESS, file);
}
