// A game that a reader is making, with its earlier versions. docs/formats.md gives the format.

export const PROJECT_VERSION = 1;
export const MOST_CODE = 500_000;
export const LONGEST_NAME = 100;
export const MOST_VERSIONS = 30;
/** In all the versions of one project, which shares a few million characters with the whole site. */
export const MOST_VERSION_CODE = 300_000;
export const TOO_LONG = 'A game can have up to 500,000 characters of code';

const QUIET_MILLISECONDS = 5 * 60_000;
const LARGE_CUT = 200;
const NEVER_THINNED = 5;

export interface Version {
  readonly at: number;
  readonly code: string;
  /** It was the latest code of a copy that was merged in, so it is never thinned out. */
  readonly merged?: true;
}

export interface Project {
  readonly version: typeof PROJECT_VERSION;
  readonly name: string;
  readonly code: string;
  readonly saved: number;
  /** Newest first. */
  readonly versions: readonly Version[];
  readonly starter?: string;
  /** How code that someone else may have written got into it. */
  readonly from?: 'link' | 'file';
  readonly deleted?: true;
}

export const tidyName = (name: string): string =>
  name.replace(/\s+/g, ' ').trim().slice(0, LONGEST_NAME) || 'My game';

export function checkLength<Game extends { code: string }>(game: Game): Game {
  if (game.code.length > MOST_CODE) throw new Error(`${TOO_LONG}, and this has more`);
  return game;
}

export const isTime = (at: unknown): boolean => typeof at === 'number' && at >= 0 && at < 8e15;
const isCode = (code: unknown): boolean => typeof code === 'string' && code.length <= MOST_CODE;

export function isProject(project: Project): boolean {
  return (
    Number.isInteger(project?.version) &&
    project.version >= 1 &&
    project.version <= PROJECT_VERSION &&
    typeof project.name === 'string' &&
    project.name.length <= LONGEST_NAME &&
    isCode(project.code) &&
    isTime(project.saved) &&
    Array.isArray(project.versions) &&
    project.versions.every((version: Version) => isTime(version?.at) && isCode(version.code)) &&
    ['undefined', 'string'].includes(typeof project.starter) &&
    [undefined, 'link', 'file'].includes(project.from) &&
    [undefined, true].includes(project.deleted)
  );
}

/** Each text once, newest first. */
function distinct(versions: readonly Version[]): Version[] {
  const byCode = new Map<string, Version>();
  for (const version of [...versions].sort((a, b) => b.at - a.at))
    byCode.set(version.code, { ...version, ...byCode.get(version.code) });
  return [...byCode.values()];
}

/** Drops those that were replaced soonest, so that an hour of small runs can't push out last week. */
function thinned(versions: readonly Version[]): Version[] {
  const kept = versions.filter(({ merged }) => !merged);
  const size = (): number => kept.reduce((sum, { code }) => sum + code.length, 0);
  const lifeOf = (index: number): number => kept[index - 1].at - kept[index].at;
  while (kept.length > MOST_VERSIONS || (kept.length > 2 && size() > MOST_VERSION_CODE)) {
    let briefest = kept.length - 1;
    for (let index = NEVER_THINNED; index < kept.length - 1; index++)
      if (briefest === kept.length - 1 || lifeOf(index) < lifeOf(briefest)) briefest = index;
    kept.splice(briefest, 1);
  }
  return versions.filter((version) => version.merged || kept.includes(version));
}

/** With its present code among its versions. */
export function withVersion(project: Project): Project {
  const { code, saved, versions } = project;
  if (versions[0]?.code === code || !code.trim()) return project;
  return { ...project, versions: thinned(distinct([{ at: saved, code }, ...versions])) };
}

/** The code as it was is kept too if much of it goes, or if no version is recent. */
export function withCode(project: Project, code: string, now: number): Project {
  const worthKeeping =
    now - (project.versions[0]?.at ?? 0) > QUIET_MILLISECONDS ||
    lengthCut(project.code, code) > Math.min(LARGE_CUT, project.code.length / 2);
  return { ...(worthKeeping ? withVersion(project) : project), code, saved: now };
}

function lengthCut(before: string, after: string): number {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.length - start - end;
}

export const holdsCode = (project: Project, code: string): boolean =>
  project.code === code || project.versions.some((version) => version.code === code);

/** The later one's name and code stay, and the other's code becomes a version. */
export function mergeProjects(a: Project, b: Project): Project {
  const [later, earlier] = b.saved > a.saved ? [b, a] : [a, b];
  const replaced: Version[] = holdsCode(later, earlier.code)
    ? []
    : [{ at: earlier.saved, code: earlier.code, merged: true }];
  return {
    ...later,
    versions: distinct([...replaced, ...later.versions, ...earlier.versions]),
    from: later.from ?? earlier.from,
    deleted: later.deleted && earlier.deleted,
  };
}
