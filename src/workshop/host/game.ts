// A running game, seen from inside its worker: what it is given, and what each tick does.
import * as library from '../../physics/index.ts';
import { nextRandom } from '../../physics/math/random.ts';
import { MISSING } from './advice.ts';
import { Input } from './input.ts';
import { logText } from './log-text.ts';
import { MOST_BEEPS, MOST_LOGS, type Reply, type Tick } from './messages.ts';
import type { SUPPLIED } from './names.ts';
import { STEPS_A_SECOND } from './pacer.ts';
import { paintStrokes, strokesOf } from './physics-overlay.ts';
import { gameCanvas, Picture } from './picture.ts';
import { WorldFinder } from './world-finder.ts';

/** A hit lasts one step, which is too short to see. */
const HIT_STEPS = 12;

/** The game's two functions, or whatever it has by those names. */
export type Script = () => { readonly update: unknown; readonly draw: unknown };

export class Game {
  private readonly input = new Input();
  private readonly canvas = gameCanvas();
  private readonly random = { seed: 1 };
  private readonly finder = new WorldFinder(library.World);
  private readonly script: Script;
  private readonly reply: (message: Reply) => void;
  private layers?: { picture: Picture; overlay: Picture };
  private recentHits: library.WorldHit[][] = [];
  private showsPhysics = false;
  private logs = 0;
  private beeps = 0;

  constructor(script: Script, reply: (message: Reply) => void) {
    [this.script, this.reply] = [script, reply];
  }

  get globals(): Record<string, unknown> {
    const { keys, pressed, pointer, pointers } = this.input;
    const supplied: Record<keyof typeof SUPPLIED, unknown> = {
      canvas: this.canvas,
      keys,
      pressed,
      pointer,
      pointers,
      random: () => nextRandom(this.random),
      beep: (hertz = 440, seconds = 0.08) => this.beep(hertz, seconds),
    };
    const Carom = { ...library, World: this.finder.World };
    return { ...Carom, Carom, ...supplied };
  }

  attach([picture, overlay]: readonly OffscreenCanvas[]): void {
    this.layers = {
      picture: new Picture(picture, this.canvas),
      overlay: new Picture(overlay, this.canvas),
    };
  }

  log(parts: readonly unknown[]): void {
    if (this.logs++ < MOST_LOGS) this.reply({ type: 'log', text: logText(parts) });
  }

  tick({ steps, events, room, showPhysics }: Tick): void {
    const { update, draw } = this.script();
    if (typeof update !== 'function') return this.reply({ type: 'thrown', error: MISSING.update });
    if (typeof draw !== 'function') return this.reply({ type: 'thrown', error: MISSING.draw });
    for (const event of events) this.input.add(event);
    for (let step = 0; step < steps; step++) {
      this.input.advance();
      const stepped = this.finder.watch(() => update(1 / STEPS_A_SECOND));
      const hits = stepped && this.showsPhysics ? this.finder.world?.hits : undefined;
      this.recentHits = [hits ?? [], ...this.recentHits.slice(0, HIT_STEPS - 1)];
    }
    if (this.layers) {
      const { picture, overlay } = this.layers;
      const stale = picture.fit(room) || steps > 0;
      if (stale) {
        picture.ctx.resetTransform();
        draw(picture.ctx);
      }
      const switched = showPhysics !== this.showsPhysics;
      this.showsPhysics = showPhysics;
      if (switched) this.recentHits = [this.finder.world?.hits ?? []];
      if (switched || (stale && showPhysics)) this.paintOverlay(overlay, picture, room);
    }
    const { width, height } = this.canvas;
    const skipped = this.logs - MOST_LOGS;
    if (skipped > 0) this.reply({ type: 'log', text: `… and ${skipped} more at the same moment` });
    this.logs = this.beeps = 0;
    this.reply({ type: 'done', size: { width, height } });
  }

  private beep(hertz: unknown, seconds: unknown): void {
    if (typeof hertz !== 'number' || typeof seconds !== 'number' || Number.isNaN(hertz + seconds))
      throw new TypeError(
        `beep takes numbers, as in beep(440, 0.1), and was given ${logText([[hertz, seconds]])}`,
      );
    if (this.beeps++ < MOST_BEEPS) this.reply({ type: 'beep', hertz, seconds });
  }

  /** It takes the transform that `draw` ended with, so it follows a camera. */
  private paintOverlay(overlay: Picture, picture: Picture, room: Tick['room']): void {
    const { ctx } = overlay;
    const { width, height } = this.canvas;
    overlay.fit(room);
    ctx.resetTransform();
    ctx.clearRect(0, 0, width, height);
    if (!this.showsPhysics) return;
    const pixel = Math.max(width, height) / 560;
    const { world } = this.finder;
    if (!world) {
      const words = 'This game has no World to show';
      Object.assign(ctx, { font: `${22 * pixel}px system-ui, sans-serif`, textAlign: 'center' });
      ctx.fillStyle = '#1f2328';
      ctx.fillRect(0, height - 36 * pixel, width, 36 * pixel);
      ctx.fillStyle = '#fbf8f2';
      return ctx.fillText(words, width / 2, height - 11 * pixel, width);
    }
    const camera = picture.ctx.getTransform();
    const inWorld = pixel / (Math.hypot(camera.a, camera.b) || 1);
    ctx.setTransform(camera);
    paintStrokes(ctx, strokesOf(world, this.recentHits.flat(), inWorld), inWorld);
  }
}
