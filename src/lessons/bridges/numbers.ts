import { BREAKING_STRAIN } from '../../games/bridge/crossing.ts';
import { num, percent } from '../../kit/index.ts';
import { strainOf } from '../../physics/links/link.ts';
import { easingShare } from '../../physics/motion/ease.ts';
import { newSpan, runFrame } from './span.ts';

function deepestSag(diagonals: boolean): number {
  const span = newSpan(diagonals);
  for (let frame = 0; frame < 300; frame++) runFrame(span, 0.7);
  return span.deepest;
}

const [open, braced] = [deepestSag(false), deepestSag(true)];

export const numbers = {
  openSag: num(open),
  bracedSag: num(braced),
  sagRatio: num(open / braced, 0),
  stretched: percent(strainOf(40.4, 40)),
  squeezed: percent(strainOf(39.6, 40)),
  breaking: percent(BREAKING_STRAIN),
  leftAfterTwo: num(100 * (1 - easingShare(0.35, 2 / 60))),
  leftAfterTen: num(100 * (1 - easingShare(0.35, 10 / 60))),
  shareAt30: num(easingShare(0.35, 1 / 30), 4),
  shareAt144: num(easingShare(0.35, 1 / 144), 4),
};
