import { num, pair, percent } from '../../kit/index.ts';
import { paddleAngle } from '../../physics/arcade/paddle-angle.ts';
import { angleWithoutClamp } from '../../physics/flawed/steering-slips.ts';
import { toRadians } from '../../physics/math/trig.ts';
import { length, vec } from '../../physics/math/vector.ts';
import { degrees, HALF, HEIGHT, shotFrom, SPEED } from './bench.ts';
import { playRallies } from './trials.ts';

const [bold, rash] = [35, 45].map((aim) => playRallies(aim, 6));

export const numbers = {
  angle: degrees(paddleAngle(20, HEIGHT)),
  shot: pair(shotFrom(20), 0),
  steepAcross: num(shotFrom(HALF).x, 0),
  hurried: num(length(vec(SPEED, SPEED)), 0),
  unclamped: degrees(angleWithoutClamp(45, HEIGHT, toRadians(45)), 0),
  backwards: degrees(angleWithoutClamp(48, HEIGHT, toRadians(80))),
  clamped: degrees(paddleAngle(45, HEIGHT)),
  boldWon: percent(bold.won),
  boldLost: percent(bold.lost),
  rashWon: percent(rash.won),
  rashLost: percent(rash.lost),
};
