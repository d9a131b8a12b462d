import { recordSolved } from '../../browser/progress/store.ts';
import type { Verdict } from '../../exercises/types.ts';

/** What the four kinds of exercise share: the verdict, the hints taken, and the record of it. */
export class Coach {
  verdict = $state.raw<Verdict | null>(null);
  hints = $state(0);
  showingSolution = $state(false);
  cannotSave = $state(false);
  private helped = false;
  private readonly id: string;

  constructor(id: string) {
    this.id = id;
  }

  judge(verdict: Verdict): void {
    this.verdict = verdict;
    if (verdict.passed) this.cannotSave = !recordSolved(this.id, this.helped);
  }

  showSolution(): void {
    this.showingSolution = this.helped = true;
  }

  /** For a new question, whose solution hasn't been seen. */
  startAfresh(): void {
    this.verdict = null;
    this.showingSolution = this.helped = false;
  }
}
