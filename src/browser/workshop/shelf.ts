// The reader's games in this browser. Each has a key of its own, so that tabs can't overwrite each other.
import {
  holdsCode,
  isProject,
  mergeProjects,
  PROJECT_VERSION,
  type Project,
} from '../../progress/project.ts';
import { readStored, setAside, storedKeys, writeStored } from '../platform/storage.ts';

const PREFIX = 'workshop:project:';

function parse(text: string | null): Project | 'newer' | null {
  try {
    const project = JSON.parse(text ?? '') as Project;
    if (project.version > PROJECT_VERSION) return 'newer';
    return isProject(project) ? project : null;
  } catch {
    return null;
  }
}

export class Shelf {
  /** What storage wouldn't take. The tab's own storage has a copy if it can, which outlasts a reload. */
  private readonly unsaved = new Map<string, Project>();
  private readonly complain: (message: string) => void;

  constructor(complain: (message: string) => void = () => {}) {
    this.complain = complain;
    for (const key of storedKeys(PREFIX, 'tab')) {
      const held = parse(readStored(key, 'tab'));
      if (held && held !== 'newer') this.put(key.slice(PREFIX.length), held, { merge: true });
    }
  }

  get isSafe(): boolean {
    return this.unsaved.size === 0;
  }

  /** By id, newest first. */
  list(): [string, Project][] {
    const stored = storedKeys(PREFIX)
      .filter((key) => !key.endsWith(':damaged'))
      .map((key) => key.slice(PREFIX.length));
    return [...new Set([...stored, ...this.unsaved.keys()])]
      .flatMap((id): [string, Project][] => {
        const project = this.get(id);
        return project ? [[id, project]] : [];
      })
      .sort(([, a], [, b]) => b.saved - a.saved);
  }

  get(id: string): Project | null {
    return this.unsaved.get(id) ?? this.stored(id);
  }

  /** Says whether it was saved. */
  put(id: string, project: Project, { merge = this.unsaved.has(id) } = {}): boolean {
    // While this tab couldn't save, another may have.
    const stored = merge && this.stored(id);
    const whole = stored ? mergeProjects(project, stored) : project;
    const key = PREFIX + id;
    const saved = this.isWritable(id) && writeStored(key, JSON.stringify(whole));
    if (saved) this.unsaved.delete(id);
    else this.unsaved.set(id, whole);
    writeStored(key, saved ? null : JSON.stringify(whole), 'tab');
    return saved;
  }

  /** Takes in a project from a progress file, which may be anyone's. */
  import(id: string, project: Project): boolean {
    const known = this.get(id);
    const isNew = [project, ...project.versions].some(
      ({ code }) => !known || !holdsCode(known, code),
    );
    const marked: Project = isNew ? { ...project, from: project.from ?? 'file' } : project;
    return this.put(id, known ? mergeProjects(known, marked) : marked);
  }

  remove(id: string): void {
    this.unsaved.delete(id);
    writeStored(PREFIX + id, null);
    writeStored(PREFIX + id, null, 'tab');
    // That may have made room.
    for (const [other, project] of [...this.unsaved]) this.put(other, project);
  }

  clear(): void {
    const ids = this.list().map(([id]) => id);
    this.unsaved.clear();
    for (const id of ids) this.remove(id);
  }

  /** What can't be read here is never written over. */
  private isWritable(id: string): boolean {
    return !!this.stored(id) || readStored(PREFIX + id) === null;
  }

  private stored(id: string): Project | null {
    const text = readStored(PREFIX + id);
    if (text === null) return null;
    const project = parse(text);
    if (project === 'newer')
      this.complain('One of your games was saved by a newer version of Carom. Reload to see it.');
    else if (project) return project;
    else {
      if (setAside(PREFIX + id, text)) writeStored(PREFIX + id, null);
      this.complain(
        'One of your games couldn’t be read. It has been put aside: you can export it from the progress page.',
      );
    }
    return null;
  }
}
