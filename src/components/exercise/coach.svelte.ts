import { askToPersist } from '../../browser/progress/persistence.ts';
import { recordSeen, recordSolved } from '../../browser/progress/store.ts';
import type { Verdict } from '../../exercises/types.ts';

/** What the four kinds of exercise share: the verdict, the hints taken, and the record of it. */
export class Coach {
  verdict = $state.raw<Verdict | null>(null);
  hints = $state(0);
  showingSolution = $state(false);
  cannotSave = $state(false);
  /** Which of the exercise's questions is being asked. A goal or a function has only the first. */
  question = $state(0);
  private readonly id: string;

  constructor(id: string) {
    this.id = id;
  }

  /** `code` is what was judged, in a code exercise. */
  judge(verdict: Verdict, code?: string): void {
    this.verdict = verdict;
    if (!verdict.passed) return;
    this.cannotSave = !recordSolved(this.id, this.question, code);
    void askToPersist();
  }

  showSolution(): void {
    this.showingSolution = true;
    this.cannotSave = !recordSeen(this.id, this.question);
  }

  ask(question: number): void {
    this.question = question;
    this.verdict = null;
    this.showingSolution = false;
  }
}
