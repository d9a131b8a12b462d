// The five checks as a row of lamps across the top of a figure.
import {
  label,
  line,
  rectangle,
  spot,
  type Box,
  type DrawContext,
  type Drawing,
} from '../../kit/index.ts';
import {
  bottomHasReached,
  leftOfRightEnd,
  movesDown,
  rightOfLeftEnd,
  topHasNotPassed,
  type hitsPaddle,
  type Paddle,
} from '../../physics/arcade/paddle-checks.ts';
import { vec } from '../../physics/math/vector.ts';
import type { Ball } from '../../physics/motion/ball.ts';
import { hitZone } from './scene.ts';

export type CheckName = 'down' | 'reached' | 'notPast' | 'leftEnd' | 'rightEnd';

export const CHECKS: readonly { name: CheckName; caption: string; passes: typeof hitsPaddle }[] = [
  { name: 'down', caption: 'down', passes: movesDown },
  { name: 'reached', caption: 'reached', passes: bottomHasReached },
  { name: 'notPast', caption: 'not past', passes: topHasNotPassed },
  { name: 'leftEnd', caption: 'left end', passes: rightOfLeftEnd },
  { name: 'rightEnd', caption: 'right end', passes: leftOfRightEnd },
];

const FAR = 600;

/** The hit zone, with no edge where a check is missing. */
export function zoneWithout(paddle: Paddle, missing: readonly CheckName[]): Box {
  const { x, y, width, height } = hitZone(paddle);
  const [up, down, left, right] = (['reached', 'notPast', 'leftEnd', 'rightEnd'] as const).map(
    (name) => (missing.includes(name) ? FAR : 0),
  );
  return { x: x - left, y: y - up, width: width + left + right, height: height + up + down };
}

/** Draw them last: their shelf hides whatever flies behind it. */
export function lamps(
  ball: Ball,
  paddle: Paddle,
  { view, pixel, narrow }: DrawContext,
  switchedOff: readonly CheckName[] = [],
): Drawing {
  const shelf = view.y + 62 * pixel;
  const spacing = Math.min(view.width / 5, 96 * pixel);
  return [
    rectangle({ ...view, height: shelf - view.y }, { role: 'panel', fill: 1, width: 0 }),
    line(vec(view.x, shelf), vec(view.x + view.width, shelf), {
      role: 'muted',
      width: 1,
      opacity: 0.25,
    }),
    CHECKS.map(({ name, caption, passes }, index) => {
      const at = vec(view.x + view.width / 2 + (index - 2) * spacing, view.y + 23 * pixel);
      const off = switchedOff.includes(name);
      const lit = !off && passes(ball, paddle);
      const role = lit ? 'measure' : 'muted';
      const text = { side: 'center', bare: true, fixed: true } as const;
      return [
        lit && spot(at, { role, size: 17, fill: 0.16 }),
        spot(at, {
          role,
          size: 13,
          fill: lit ? 1 : 0,
          width: 1.5,
          dash: off ? 'dotted' : undefined,
          term: name,
        }),
        label(at, off ? 'off' : String(index + 1), {
          ...text,
          role: lit ? 'panel' : role,
          bold: !off,
          size: off ? 12 : 14,
        }),
        label(at, caption, {
          ...text,
          role,
          offset: vec(0, 27),
          size: narrow ? 12 : 13,
          term: name,
        }),
      ];
    }),
  ];
}

export function describeLamps(ball: Ball, paddle: Paddle): string {
  const failed = CHECKS.flatMap(({ passes }, index) => (passes(ball, paddle) ? [] : [index + 1]));
  if (failed.length === 0) return 'The ball passes all five checks.';
  return `The ball fails ${failed.length > 1 ? 'checks' : 'check'} ${failed.join(' and ')}.`;
}
