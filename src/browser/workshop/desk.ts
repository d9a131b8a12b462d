// The game on the screen, whose it is, and what a change to it does.
import type { Provenance } from '../../kit/share/provenance.ts';
import {
  LONGEST_NAME,
  PROJECT_VERSION,
  tidyName,
  withCode,
  withVersion,
  type Project,
} from '../../progress/project.ts';
import { freeName, newId } from '../platform/naming.ts';
import { Shelf } from './shelf.ts';

export type Work =
  | { readonly provenance: 'own'; readonly id: string; readonly project: Project }
  | { readonly provenance: Exclude<Provenance, 'own'>; readonly project: Project };

export type Beginning = Pick<Project, 'name' | 'code' | 'starter' | 'from'>;

export interface DeskReport {
  readonly work: Work | null;
  /** Counts the works that have been opened. It stays the same when one becomes the reader's own. */
  readonly opening: number;
  readonly notice: string;
  readonly isSafe: boolean;
}

const projectOf = ({ name, code, starter, from }: Beginning): Project => ({
  version: PROJECT_VERSION,
  name: tidyName(name),
  code,
  saved: Date.now(),
  versions: [],
  starter,
  from,
});

const same = (a: Project, b: Project): boolean => JSON.stringify(a) === JSON.stringify(b);

export class Desk {
  readonly shelf: Shelf;
  private work: Work | null = null;
  private opening = 0;
  private notice = '';
  private readonly onchange: (report: DeskReport) => void;

  constructor(onchange: (report: DeskReport) => void) {
    this.onchange = onchange;
    this.shelf = new Shelf((message) => (this.notice = message));
  }

  say(notice: string): void {
    this.notice = notice;
    this.report();
  }

  close(notice = ''): void {
    this.open(null, notice);
  }

  /** Shows a starter or someone's link, which is stored only once it is changed. */
  visit(provenance: Exclude<Provenance, 'own'>, game: Beginning): void {
    this.open({ provenance, project: projectOf(game) });
  }

  openOwn(id: string): void {
    const project = this.shelf.get(id);
    if (project && !project.deleted) this.open({ provenance: 'own', id, project });
    else if (project) this.close(`“${project.name}” is among your deleted games, below.`);
    else
      this.close(
        'That game isn’t kept in this browser. To give a game to someone, press Share and send that link.',
      );
  }

  /** Stores a new project, and gives its id. */
  add(game: Beginning): string {
    const { id } = this.shelve(projectOf(game));
    this.report();
    return id;
  }

  /** Makes what is being looked at the reader's own. */
  remix(): void {
    this.change((project) => project);
  }

  edit(code: string): void {
    // The editor gives every line the same ending, which is no change of the reader's.
    if (code === this.work?.project.code.replace(/\r\n?/g, '\n')) return;
    this.change((project) => withCode(project, code, Date.now()));
  }

  /** Swaps all the code, keeping what was there as a version. */
  replace(code: string): void {
    if (code === this.work?.project.code) return;
    this.change((project) => ({ ...withVersion(project), code, saved: Date.now() }));
  }

  rename(name: string): void {
    if (tidyName(name) === this.work?.project.name) return;
    this.change((project) => ({ ...project, name: tidyName(name), saved: Date.now() }));
  }

  beforeRun(): void {
    if (this.work?.provenance === 'own') this.change(withVersion);
  }

  setDeleted(id: string, deleted: boolean): void {
    const project = this.shelf.get(id);
    if (project) this.shelf.put(id, { ...project, deleted: deleted || undefined });
    this.report();
  }

  erase(id: string): void {
    this.shelf.remove(id);
    this.report();
  }

  /** Takes up what another tab has stored. If it deleted this game, the next change brings it back. */
  follow(): void {
    if (this.work?.provenance === 'own')
      this.work = { ...this.work, project: this.shelf.get(this.work.id) ?? this.work.project };
    this.report();
  }

  private open(work: Work | null, notice = ''): void {
    this.work = work;
    this.opening++;
    this.say(notice);
  }

  private change(change: (project: Project) => Project): void {
    const { work } = this;
    if (!work) return;
    const next = { ...change(work.project), deleted: undefined };
    const stored = work.provenance === 'own' && this.shelf.get(work.id);
    if (work.provenance !== 'own') this.work = this.shelve(next);
    else if (stored && !same(stored, work.project)) {
      this.work = this.shelve(next);
      this.notice = `Another tab changed this game, so yours is now a copy called “${this.work.project.name}”.`;
    } else {
      this.shelf.put(work.id, next);
      this.work = { ...work, project: this.shelf.get(work.id) ?? next };
    }
    this.report();
  }

  private shelve(unnamed: Project): Work & { id: string } {
    const taken = this.shelf.list().flatMap(([, { name, deleted }]) => (deleted ? [] : name));
    const project = { ...unnamed, name: freeName(unnamed.name, taken, LONGEST_NAME) };
    const id = `game-${newId()}`;
    this.shelf.put(id, project);
    return { provenance: 'own', id, project };
  }

  private report(): void {
    const { work, opening, notice } = this;
    this.onchange({ work, opening, notice, isSafe: this.shelf.isSafe });
  }
}
