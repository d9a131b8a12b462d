// The sandbox's comings and goings: what is open, where it is kept, links and files.
import type { LiveFigure } from '../../browser/figure/live-figure.ts';
import { download } from '../../browser/platform/download.ts';
import { CANNOT_SAVE } from '../../browser/platform/storage.ts';
import { EARLIER_SLOT, loadSlot, OWN_SLOT, saveSlot, visitSlot } from '../../browser/sandbox/store.ts';
import { LONGEST_SAFE_PERMALINK, MOST_REPLAYED_STEPS, PermalinkError } from '../../kit/share/permalink.ts';
import { SceneError } from '../../physics/scene/check.ts';
import { checkSceneSize, parseScene } from '../../physics/scene/parse.ts';
import type { FullScene, Scene } from '../../physics/scene/types.ts';
import { writeScene } from '../../physics/scene/write.ts';
import { PRESETS, presetScene } from '../../sandbox/presets.ts';
import { readScenePermalink, writeScenePermalink } from '../../sandbox/scene-permalink.ts';
import { Workbench } from '../../sandbox/workbench.ts';

export class Session {
  readonly bench = new Workbench(presetScene('playground'));
  /** Counts changes to the workbench, which Svelte can't see into. */
  revision = $state(0);
  message = $state('');
  slot = $state(OWN_SLOT);
  private live: LiveFigure | null = null;
  private unsaved = false;

  start(live: LiveFigure): void {
    this.live = live;
    this.bench.run = live.run;
    this.bench.onEdit = () => (this.unsaved = true);
    live.watchers.add(() => live.run.player?.playing || this.revision++);
    addEventListener('hashchange', () => void this.followAddress());
    void this.followAddress();
  }

  /** A change that is refused leaves the scene as it was, and says why. */
  act(change: () => void, refusal = ''): void {
    this.live?.act(() => {
      try {
        change();
      } catch (error) {
        if (!(error instanceof SceneError)) throw error;
        this.message = `${refusal}${error.message.replace(/[.?]?$/, (end) => end || '.')}`;
      }
    });
    this.revision++;
    if (this.unsaved && !this.live?.dragging) this.save();
  }

  choosePreset(name: string): void {
    this.message = '';
    this.act(() => this.bench.load(presetScene(name)));
  }

  async openFile(file: File | undefined): Promise<void> {
    if (!file) return;
    const refusal = `${file.name} wasn’t opened. `;
    this.message = '';
    this.act(() => checkSceneSize(file.size), refusal);
    const bytes = this.message
      ? null
      : await file
          .arrayBuffer()
          .catch(() => void (this.message = `${refusal}It couldn’t be read.`));
    if (bytes) this.act(() => this.bench.load(parseScene(new Uint8Array(bytes))), refusal);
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
    this.act(() => this.live?.run.player?.pause());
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
    if (keep) this.act(() => this.bench.load(visited));
  }

  private save(): void {
    const { scene, past } = this.bench;
    this.unsaved = false;
    if (!saveSlot(this.slot, scene)) this.message = `${CANNOT_SAVE} Save it as a file to keep it.`;
    else if (this.slot === OWN_SLOT && past.length) saveSlot(EARLIER_SLOT, past[past.length - 1]);
  }

  private openSlot(
    slot: string,
    fallback: Scene,
    earlier: FullScene | 'damaged' | null = null,
  ): boolean {
    const stored = loadSlot(slot);
    if (stored === 'damaged')
      this.message =
        'The scene that was saved here couldn’t be read. It has been put aside: you can export it from the progress page.';
    const restored = stored !== 'damaged' && stored;
    this.slot = slot;
    this.act(() => {
      this.bench.load(restored || fallback);
      this.bench.past = earlier && earlier !== 'damaged' ? [earlier] : [];
      this.unsaved = false;
    });
    return !!restored;
  }

  private openOwn(): void {
    this.openSlot(OWN_SLOT, presetScene('playground'), loadSlot(EARLIER_SLOT));
  }

  private async followAddress(): Promise<void> {
    const { hash } = location;
    const [, preset, state] = /^#(?:preset=(.*)|scene\/?(.*))$/s.exec(hash) ?? [];
    if (preset === undefined && state === undefined)
      return void (hash === '#main' && this.revision > 1 ? null : this.openOwn());
    try {
      if (preset !== undefined && !Object.hasOwn(PRESETS, preset))
        throw new PermalinkError('This link names a scene that the sandbox doesn’t have');
      const { scene, step } = preset
        ? { scene: presetScene(preset), step: 0 }
        : await readScenePermalink(state);
      const changedHere = this.openSlot(visitSlot(hash), scene);
      if (changedHere) this.act(() => (this.bench.past = [new Workbench(scene).scene]));
      else this.live?.act(({ player }) => player?.seek(step));
    } catch (error) {
      if (!(error instanceof PermalinkError)) throw error;
      this.openOwn();
      this.message = `${error.message}, so this is your own scene.`;
    }
  }
}
