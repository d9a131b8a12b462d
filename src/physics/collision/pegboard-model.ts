// Part I's finished model, as objects that answer for themselves.
import { distanceToSegment } from '../geometry/segment.ts';
import { add, scale, type Vec2 } from '../math/vector.ts';
import { bounceOffSegment } from './reflect.ts';

/** A place on the board, or a move over it. */
export class Vector {
  readonly x: number;
  readonly y: number;

  constructor(x: number, y: number) {
    this.x = x;
    this.y = y;
  }

  static from({ x, y }: Vec2): Vector {
    return new Vector(x, y);
  }

  plus(other: Vector): Vector {
    return Vector.from(add(this, other));
  }

  times(factor: number): Vector {
    return Vector.from(scale(this, factor));
  }
}

export class Peg {
  position: Vector;

  constructor(position: Vector) {
    this.position = position;
  }
}

/** It holds the pegs themselves, so it follows when one is moved. */
export class Band {
  readonly a: Peg;
  readonly b: Peg;

  constructor(a: Peg, b: Peg) {
    this.a = a;
    this.b = b;
  }

  distanceTo(p: Vector): number {
    return distanceToSegment(p, this.a.position, this.b.position);
  }
}

export class Balloon {
  position: Vector;
  velocity: Vector;
  readonly radius: number;

  constructor(position: Vector, velocity: Vector, radius: number) {
    this.position = position;
    this.velocity = velocity;
    this.radius = radius;
  }

  touches(band: Band): boolean {
    return band.distanceTo(this.position) <= this.radius;
  }

  bounceOff({ a, b }: Band): void {
    const after = bounceOffSegment(this, a.position, b.position);
    this.position = Vector.from(after.position);
    this.velocity = Vector.from(after.velocity);
  }

  /** One step: move, then bounce off every band that it touches. */
  step(bands: readonly Band[], dt: number): void {
    this.position = this.position.plus(this.velocity.times(dt));
    for (const band of bands) {
      if (this.touches(band)) this.bounceOff(band);
    }
  }
}
