import { BREAKING_STRAIN } from '../../games/bridge/crossing.ts';
import { LEVELS } from '../../games/bridge/levels.ts';
import { num, percent } from '../../kit/index.ts';
import { strainOf } from '../../physics/links/link.ts';
import { easingShare } from '../../physics/motion/ease.ts';
import { newSpan, NUDGE, runFrame, STEPS_PER_FRAME } from './span.ts';

function deepestSag(diagonals: boolean, shuffle = false): number {
  const span = newSpan(diagonals, shuffle);
  for (let frame = 0; frame < 300; frame++) runFrame(span, 0.7);
  return span.deepest;
}

const [open, braced] = [deepestSag(false), deepestSag(true)];
const stepsEachSecond = 60 * STEPS_PER_FRAME;
const gravity = -NUDGE.y * stepsEachSecond * stepsEachSecond;
/** In pixels, taking the Earth's gravity as 10 metres a second, each second. */
const metre = gravity / 10;

export const numbers = {
  gravity: num(gravity),
  metre: num(metre),
  spanMetres: num(90 / metre),
  sagCentimetres: num((100 * open) / metre, 0),
  shuffledSag: num(deepestSag(false, true), 1),
  lorryMass: num(LEVELS[1].load),
  openSag: num(open, 1),
  bracedSag: num(braced, 1),
  sagRatio: num(open / braced, 0),
  stretched: percent(strainOf(40.4, 40)),
  squeezed: percent(strainOf(39.6, 40)),
  breaking: percent(BREAKING_STRAIN),
  leftAfterTwo: num(100 * (1 - easingShare(0.35, 2 / 60)), 0),
  leftAfterTen: num(100 * (1 - easingShare(0.35, 10 / 60)), 1),
  shareAt30: num(easingShare(0.35, 1 / 30)),
  shareAt144: num(easingShare(0.35, 1 / 144)),
};
