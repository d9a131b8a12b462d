/** Thrown by physics whose answer is on its way. The figure tries again once it has come. */
export class Waiting extends Error {
  readonly until: Promise<unknown>;

  constructor(until: Promise<unknown>) {
    super('Waiting for an answer');
    this.until = until;
  }
}
