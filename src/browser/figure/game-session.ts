// What a game needs from the browser: keys, pausing when left, sound and a kept record.
import type { AnySituation } from '../../kit/define/figure.ts';
import type { Game } from '../../kit/define/game.ts';
import type { Values } from '../../kit/define/params.ts';
import { sameValue } from '../../kit/define/values.ts';
import { openingOf, type Moment } from '../../kit/run/run.ts';
import { playSound } from '../platform/sound.ts';
import { CANNOT_SAVE } from '../platform/storage.ts';
import { loadGameRecord, saveGameRecord } from './game-record.ts';
import type { LiveFigure } from './live-figure.ts';

export class GameSession {
  best: number;
  soundOn = false;
  private kept: Partial<Values>;
  private readonly live: LiveFigure;
  private readonly game: Game<Values, AnySituation>;
  private readonly area: HTMLElement;

  constructor(live: LiveFigure, game: Game<Values, AnySituation>) {
    this.live = live;
    this.game = game;
    this.area = live.surface.canvas.parentElement as HTMLElement;
    const record = loadGameRecord(live.run.figure);
    this.best = record.best;
    this.kept = record.kept;
    if (record.damaged)
      live.notice =
        'Your saved game couldn’t be read. It has been put aside, and this is a fresh start.';
    live.run.open(this.withKept(live.opening));
    if (live.run.player) live.run.player.onStep = () => this.afterStep();
    this.listen();
  }

  withKept(moment: Moment): Moment {
    return { ...moment, params: { ...moment.params, ...this.kept } as Values };
  }

  press(action: string): void {
    this.focus();
    if (action !== 'restart') return this.live.send({ type: 'action', action });
    this.live.act((run) => {
      const seed = 2 + Math.floor(Math.random() * 1e6);
      run.open(this.withKept({ ...openingOf(run.figure, run.params), seed }));
    });
    this.live.send({ type: 'action', action: 'start' });
  }

  focus(): void {
    this.area.focus({ preventScroll: true });
  }

  pause(): void {
    if (!this.live.run.player?.playing) return;
    this.live.act(({ player, controller }) => {
      player?.pause();
      controller.releaseAll();
    });
  }

  private afterStep(): void {
    const { live, game } = this;
    const situation = live.run.situation(live.run.player?.playback.state);
    if (this.soundOn) game.sounds?.(situation).slice(0, 4).forEach(playSound);
    // A score made on the reader's own physics doesn't count.
    if (live.run.player?.playback.options.interruptible) return;
    const score = game.score?.(situation) ?? 0;
    const kept = game.keep?.(situation) ?? {};
    if (score <= this.best && sameValue(kept, this.kept)) return;
    this.best = Math.max(this.best, score);
    if (!saveGameRecord(live.run.figure, this.best, this.kept, kept)) live.notice = CANNOT_SAVE;
    this.kept = kept;
  }

  private listen(): void {
    const { live, area, game } = this;
    const { controller } = live.run;
    area.addEventListener('keydown', (event) => {
      if (event.target !== area || event.altKey || event.ctrlKey || event.metaKey) return;
      const { code, repeat } = event;
      // The picture can be a frame behind, and a key pressed straight after Start must count.
      const answered = controller.events.some(({ type }) => type === 'action');
      const banner = !answered && game.banner(live.run.situation());
      if (code === 'KeyP') return live.run.player?.playing ? this.pause() : live.togglePlay();
      if (banner && (code === 'Enter' || code === 'Space')) {
        event.preventDefault();
        if (!repeat && banner.buttons[0]) this.press(banner.buttons[0].action);
      } else if (game.keys.includes(code)) {
        event.preventDefault();
        if (banner) return;
        controller.keys.add(code);
        live.send({ type: 'key', key: code, repeat });
      }
    });
    area.addEventListener('keyup', ({ code }) => controller.keys.delete(code));
    area.addEventListener('blur', () => controller.keys.clear());
    live.surface.canvas.addEventListener('click', () => {
      this.focus();
      const { player } = live.run;
      if (player && !player.playing && !player.playback.finished) live.togglePlay();
    });
    live.root.addEventListener('focusout', ({ relatedTarget }) => {
      if (relatedTarget instanceof Node && !live.root.contains(relatedTarget)) this.pause();
    });
    const { signal } = live.listening;
    addEventListener('blur', () => this.pause(), { signal });
    document.addEventListener(
      'visibilitychange',
      () => {
        if (document.hidden) this.pause();
      },
      { signal },
    );
  }
}
