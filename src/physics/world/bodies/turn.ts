const QUARTER_TURN = Math.PI / 2;

/** An angle's cosine and sine, kept in fields. A property test holds it to `cos` and `sin`. */
export class Turn {
  /** Each starts as a fraction, for the reason given at ANY_FRACTION. */
  angle = 0.5;
  cos = 0.5;
  sin = 0.5;

  work(): void {
    const quarters = Math.floor(this.angle / QUARTER_TURN + 0.5);
    const x = this.angle - quarters * QUARTER_TURN;
    const xx = x * x;
    const sinTail = 1 / 362880 - xx * (1 / 39916800 - xx * (1 / 6227020800 - xx / 1307674368000));
    const cosTail = 1 / 40320 - xx * (1 / 3628800 - xx * (1 / 479001600 - xx / 87178291200));
    const sin = x - x * xx * (1 / 6 - xx * (1 / 120 - xx * (1 / 5040 - xx * sinTail)));
    const cos = 1 - xx * (1 / 2 - xx * (1 / 24 - xx * (1 / 720 - xx * cosTail)));
    const sign = quarters & 2 ? -1 : 1;
    this.cos = sign * (quarters & 1 ? -sin : cos);
    this.sin = sign * (quarters & 1 ? cos : sin);
  }
}
