import {
  arrow,
  ball,
  group,
  IMPACT_LIFE,
  label,
  line,
  mix,
  paddle,
  rectangle,
  sparks,
  squashAfter,
  trail,
  type DrawContext,
  type Drawing,
} from '../../kit/index.ts';
import { advance, normalize, vec } from '../../physics/math/vector.ts';
import { brickMarks, giftToken, glazedBrick, grown, room, TINTS } from './art.ts';
import { FIELD, RADIUS } from './field.ts';
import { paddleBox, waitingBall } from './paddle.ts';
import { isResting, type State } from './state.ts';

const BACKDROP = [
  rectangle(FIELD, { role: mix('sky', 'page', 0.3), fadeTo: 'page', fill: 1, width: 0 }),
  line(vec(0, FIELD.height), vec(FIELD.width, FIELD.height), {
    role: 'muted',
    width: 1,
    dash: 'dashed',
  }),
  room(FIELD, 8),
];

function drawStrikes({ strikes, time }: State): Drawing {
  return strikes.map((strike) => {
    const { brick } = strike;
    const role = TINTS[brick.tint];
    const left = 1 - (2.5 * (time - strike.time)) / IMPACT_LIFE;
    return [
      !brick.hitsLeft &&
        left > 0 &&
        group({ opacity: left }, glazedBrick(grown(brick, 6 * (left - 1)), role)),
      sparks(strike, time, 46, { role, amount: brick.hitsLeft ? 4 : 10, spread: 1.9 }),
    ];
  });
}

function drawServe(state: State): Drawing {
  const { position, velocity } = waitingBall(state);
  const along = (reach: number): typeof position => advance(position, normalize(velocity), reach);
  return [
    ball(position, RADIUS),
    state.phase === 'serve' && [
      arrow(along(14), along(64), { role: 'velocity' }),
      label(vec(FIELD.width / 2, 360), 'Tap, click or press Space to serve', { role: 'muted' }),
    ],
  ];
}

/** `plain` strips the colours and the sparks, to leave room for the maths. */
export function drawField(state: State, { calm }: DrawContext, plain: boolean): Drawing {
  const lively = !calm && !plain && !isResting(state);
  return [
    BACKDROP,
    state.bricks.map((brick) =>
      plain
        ? [
            rectangle(brick, { role: 'surface', fill: 0.14, width: 1 }),
            brickMarks(brick, 'surface'),
          ]
        : [glazedBrick(brick, TINTS[brick.tint]), brickMarks(brick, 'page')],
    ),
    lively && drawStrikes(state),
    state.gifts.map(({ kind, position }) => giftToken(kind, position)),
    paddle(paddleBox(state), { term: 'paddle' }),
    (state.phase === 'title' || state.phase === 'serve') && drawServe(state),
    state.balls.map(({ position, impact, trail: past }) => [
      !calm && trail([...past, position], { thickness: plain ? 2 : 1.3 * RADIUS, opacity: 0.3 }),
      ball(position, RADIUS, { squash: squashAfter(lively ? impact : null, state.time) }),
    ]),
  ];
}
