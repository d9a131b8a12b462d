// The reader's scenes in this browser. Each has a key of its own, so that tabs can't overwrite each other.
import { parseScene } from '../../physics/scene/parse.ts';
import {
  NewerSceneError,
  parseKeptScene,
  writeKeptScene,
  type KeptScene,
} from '../../sandbox/keeping/kept-scene.ts';
import { nameOf, setupOf } from '../../sandbox/setup.ts';
import { freeName, newId } from '../platform/naming.ts';
import { readStored, setAside, storedKeys, writeStored } from '../platform/storage.ts';

export interface Shelved extends KeptScene {
  readonly key: string;
}

const SCENES = 'sandbox:scene:';
// The first release kept plain scene files under these. Each moves to a new key when it is changed.
const OWN = 'sandbox:own';
const EARLIER = 'sandbox:earlier';
const VISITS = 'sandbox:visit:';

const isOld = (key: string): boolean => key === OWN || key === EARLIER || key.startsWith(VISITS);

/** What tells a scene of the first release from its namesakes, since it has no date. */
export function noteOn({ key }: Shelved): string | undefined {
  if (!isOld(key)) return undefined;
  if (key === OWN) return 'Your scene';
  return key === EARLIER ? 'Your scene, one change earlier' : 'Your changes to a link';
}

export class Shelf {
  private readonly parsed = new Map<string, { text: string; scene: Shelved | null }>();
  /** What storage wouldn't take, which at least lasts for this visit. */
  private readonly unsaved = new Map<string, Shelved>();
  private readonly complain: (message: string) => void;

  constructor(complain: (message: string) => void) {
    this.complain = complain;
  }

  /** Newest first. */
  list(): Shelved[] {
    const stored = storedKeys('sandbox:').filter(
      (key) => (isOld(key) || key.startsWith(SCENES)) && !key.endsWith(':damaged'),
    );
    return [...new Set([...stored, ...this.unsaved.keys()])]
      .flatMap((key) => this.get(key) ?? [])
      .sort((a, b) => b.saved - a.saved);
  }

  /** The same object each time, until some tab changes that scene. */
  get(key: string): Shelved | null {
    const text = readStored(key);
    if (text === null || this.unsaved.has(key)) return this.unsaved.get(key) ?? null;
    if (this.parsed.get(key)?.text !== text)
      this.parsed.set(key, { text, scene: this.parse(key, text) });
    return this.parsed.get(key)?.scene ?? null;
  }

  isSafe({ key }: Shelved): boolean {
    return !this.unsaved.has(key) && !!this.get(key);
  }

  /** Whether another tab has changed it since it was got. */
  isStale(scene: Shelved): boolean {
    const now = this.get(scene.key);
    return now ? now !== scene : readStored(scene.key) !== null;
  }

  /** Stores it as a new scene, or `over` one that was got from here. */
  put(kept: Omit<KeptScene, 'saved'>, over?: Shelved): Shelved {
    const { origin, setup, earlier } = kept;
    const key = over && !isOld(over.key) ? over.key : SCENES + newId();
    const stamped = { saved: Date.now(), origin, setup };
    const scene = { ...stamped, earlier, key };
    const text = [earlier, undefined]
      .map((before) => writeKeptScene({ ...stamped, earlier: before }))
      .find((attempt) => writeStored(key, attempt));
    if (text === undefined) {
      this.unsaved.set(key, scene);
      return scene;
    }
    this.unsaved.delete(key);
    this.parsed.set(key, { text, scene });
    if (over && over.key !== key) this.remove(over);
    return scene;
  }

  remove({ key }: Shelved): void {
    this.unsaved.delete(key);
    writeStored(key, null);
  }

  /** That name, with a number after it if it is taken. */
  freeName(name: string): string {
    const taken = this.list().map(({ setup }) => nameOf(setup));
    return freeName(name, taken, 200);
  }

  private parse(key: string, text: string): Shelved | null {
    try {
      if (!isOld(key)) return { ...parseKeptScene(text), key };
      return {
        key,
        setup: setupOf(parseScene(text)),
        // They have no dates, so these only put them in order.
        saved: [EARLIER, OWN].indexOf(key) + 1,
        origin: key.startsWith(VISITS) ? key.slice(VISITS.length) : undefined,
        earlier: key === OWN ? this.get(EARLIER)?.setup : undefined,
      };
    } catch (error) {
      if (error instanceof NewerSceneError) {
        this.complain(
          'One of your scenes was saved by a newer version of Carom. Reload to see it.',
        );
        return null;
      }
      if (setAside(key, text)) writeStored(key, null);
      this.complain(
        'One of your scenes couldn’t be read. It has been put aside: you can export it from the progress page.',
      );
      return null;
    }
  }
}
