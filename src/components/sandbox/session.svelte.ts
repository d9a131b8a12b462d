// The sandbox's comings and goings: what is open, where it is kept, links and files.
import type { LiveFigure } from '../../browser/figure/live-figure.ts';
import { download } from '../../browser/platform/download.ts';
import { CANNOT_SAVE } from '../../browser/platform/storage.ts';
import {
  EARLIER_SLOT,
  loadSlot,
  OWN_SLOT,
  saveSlot,
  visitSlot,
} from '../../browser/sandbox/store.ts';
import {
  LONGEST_SAFE_PERMALINK,
  MOST_REPLAYED_STEPS,
  PermalinkError,
} from '../../kit/share/permalink.ts';
import { SceneError } from '../../physics/scene/check.ts';
import { checkSceneSize, parseScene } from '../../physics/scene/parse.ts';
import type { Scene } from '../../physics/scene/types.ts';
import { writeScene } from '../../physics/scene/write.ts';
import { PRESETS, presetScene } from '../../sandbox/presets.ts';
import { readScenePermalink, writeScenePermalink } from '../../sandbox/scene-permalink.ts';
import { Table, type TableAction } from '../../sandbox/table.ts';

export class Session {
  readonly table = new Table(presetScene('playground'));
  report = $state.raw(this.table.report());
  message = $state('');
  slot = $state(OWN_SLOT);
  private readonly bench = this.table.bench;
  private live: LiveFigure | null = null;
  /** The scene as it was last stored or opened. */
  private saved = this.bench.scene;

  start(live: LiveFigure): void {
    this.live = live;
    addEventListener('hashchange', () => {
      if (location.hash !== '#main') void this.followAddress();
    });
    void this.followAddress();
  }

  /** Call when the moment that is showing may have changed. */
  refresh(): void {
    this.report = this.table.report();
  }

  send(action: TableAction): void {
    this.unlessRefused('', () => this.table.act(action));
  }

  /** A change that was typed. If it is refused, the scene stays as it was. */
  enter(action: TableAction): void {
    this.message = '';
    this.unlessRefused('That wasn’t changed: ', () => this.table.act(action));
  }

  choosePreset(name: string): void {
    this.enter({ type: 'load', scene: presetScene(name) });
  }

  async openFile(file: File | undefined): Promise<void> {
    if (!file) return;
    const refusal = `${file.name} wasn’t opened. `;
    this.message = '';
    this.unlessRefused(refusal, () => checkSceneSize(file.size));
    const bytes = this.message
      ? null
      : await file
          .arrayBuffer()
          .catch(() => void (this.message = `${refusal}It couldn’t be read.`));
    if (!bytes) return;
    this.unlessRefused(refusal, () =>
      this.table.act({ type: 'load', scene: parseScene(new Uint8Array(bytes)) }),
    );
  }

  saveFile(): void {
    const { present } = this.bench;
    download(
      `${present.title?.toLowerCase().replace(/[^\p{L}\d]+/gu, '-') || 'carom-scene'}.json`,
      writeScene(present, { brief: true }),
    );
  }

  /** Null in place of a link that chat and school systems would cut. */
  async link(): Promise<{ link: string | null; length: number }> {
    this.live?.send({ type: 'pause' });
    const moment = this.live?.run.moment();
    // A run that nobody has touched is shorter to replay than to write out.
    const replay = moment?.log.length === 0 && moment.step <= MOST_REPLAYED_STEPS;
    const state = replay
      ? await writeScenePermalink(this.bench.scene, moment.step)
      : await writeScenePermalink(this.bench.present, 0);
    const link = `${location.origin}${location.pathname}#scene/${state}`;
    return { link: link.length < LONGEST_SAFE_PERMALINK ? link : null, length: link.length };
  }

  /** Leaves someone else's scene, taking it along if asked. Either way the reader's own is one undo away. */
  goHome(keep: boolean): void {
    const visited = this.bench.scene;
    history.replaceState(null, '', location.pathname);
    this.message = '';
    this.openOwn();
    if (keep) this.send({ type: 'load', scene: visited });
  }

  private unlessRefused(refusal: string, change: () => void): void {
    try {
      change();
    } catch (error) {
      if (!(error instanceof SceneError)) throw error;
      this.message = `${refusal}${error.message.replace(/[.?]?$/, (end) => end || '.')}`;
    }
    this.live?.redraw();
    this.refresh();
    if (this.bench.scene !== this.saved && !this.table.pressing) this.save();
  }

  private save(): void {
    const { scene, earlier } = this.bench;
    this.saved = scene;
    if (!saveSlot(this.slot, scene)) this.message = `${CANNOT_SAVE} Save it as a file to keep it.`;
    else if (this.slot === OWN_SLOT && earlier) saveSlot(EARLIER_SLOT, earlier);
  }

  /** Says whether it held work. If so, `earlier` is one undo away. */
  private openSlot(slot: string, fallback: Scene, earlier?: Scene): boolean {
    const stored = loadSlot(slot);
    if (stored === 'damaged')
      this.message =
        'The scene that was saved here couldn’t be read. It has been put aside: you can export it from the progress page.';
    const restored = stored !== 'damaged' && stored;
    this.slot = slot;
    this.unlessRefused('', () => {
      this.table.act({
        type: 'replace',
        scene: restored || fallback,
        earlier: restored ? earlier : undefined,
      });
      this.saved = this.bench.scene;
    });
    return !!restored;
  }

  private openOwn(): void {
    const earlier = loadSlot(EARLIER_SLOT);
    this.openSlot(
      OWN_SLOT,
      presetScene('playground'),
      earlier && earlier !== 'damaged' ? earlier : undefined,
    );
  }

  private async followAddress(): Promise<void> {
    const { hash } = location;
    const [, preset, state] = /^#(?:preset=(.*)|scene\/?(.*))$/s.exec(hash) ?? [];
    if (preset === undefined && state === undefined) return this.openOwn();
    try {
      if (preset !== undefined && !Object.hasOwn(PRESETS, preset))
        throw new PermalinkError('This link names a scene that the sandbox doesn’t have');
      const { scene, step } = preset
        ? { scene: presetScene(preset), step: 0 }
        : await readScenePermalink(state);
      if (!this.openSlot(visitSlot(hash), scene, scene)) this.live?.send({ type: 'seek', step });
    } catch (error) {
      if (!(error instanceof PermalinkError)) throw error;
      this.openOwn();
      this.message = `${error.message}, so this is your own scene.`;
    }
  }
}
