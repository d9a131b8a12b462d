// Follows a game's steps, to play its sounds and to store its best score and the player's work.
import type { AnySituation } from '../../kit/define/figure.ts';
import type { Values } from '../../kit/define/params.ts';
import { sameValue } from '../../kit/define/values.ts';
import type { Run } from '../../kit/run/run.ts';
import { playSound } from '../platform/sound.ts';
import { CANNOT_SAVE } from '../platform/storage.ts';
import { loadGameRecord, saveGameRecord } from './game-record.ts';

export class GameSession {
  private record: { best: number; kept: Partial<Values> };
  /** The work as this tab last read or wrote it. */
  private stored: Partial<Values>;
  private refused = false;
  private soundOn = false;
  private readonly run: Run;
  private readonly warn: (notice: string) => void;

  constructor(run: Run, warn: (notice: string) => void) {
    this.run = run;
    this.warn = warn;
    const record = (this.record = loadGameRecord(run.figure));
    this.stored = record.kept;
    if (record.damaged)
      warn('Your saved game couldn’t be read. It has been put aside, and this is a fresh start.');
    run.restoreWork(record.kept);
    run.onGameStep((situation) => this.afterStep(situation));
  }

  get best(): number {
    return this.record.best;
  }

  setSound(on: boolean): void {
    this.soundOn = on;
  }

  private afterStep(situation: AnySituation): void {
    const { figure, borrowed, earned, work } = this.run;
    if (this.soundOn) figure.game?.sounds?.(situation).slice(0, 4).forEach(playSound);
    if (borrowed) return;
    const best = Math.max(this.best, (earned && figure.game?.score?.(situation)) || 0);
    if (best === this.best && sameValue(work, this.record.kept)) return;
    this.record = { best, kept: work };
    // What storage refused is still a change, and goes in with the next.
    const saved = saveGameRecord(figure, best, this.stored, work);
    if (saved) this.stored = work;
    if (saved === this.refused) this.warn(saved ? '' : CANNOT_SAVE);
    this.refused = !saved;
  }
}
