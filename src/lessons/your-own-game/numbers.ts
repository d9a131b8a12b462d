import { num } from '../../kit/index.ts';
import { STAGES } from './program/stages.ts';
import { BALL_STEP, CANVAS, PADDLE_SPEED, STEP_RATE } from './scene.ts';

const linesIn = (code: string): number =>
  code.split('\n').filter((line) => line && !line.startsWith('//')).length;
const { script, code } = STAGES.finished;
const [EDGE, SHOWN, PRESS] = [160, 320, 260];

export const numbers = {
  stages: num(Object.keys(STAGES).length),
  lines: num(linesIn(script)),
  gameLines: num(linesIn(code)),
  pageLines: num(linesIn(script) - linesIn(code)),
  at60: num(60 * BALL_STEP),
  at144: num(144 * BALL_STEP),
  paddleStep: num(PADDLE_SPEED / STEP_RATE),
  edge: num(EDGE),
  shown: num(SHOWN),
  press: num(PRESS),
  inside: num(PRESS - EDGE),
  scale: num(CANVAS.width / SHOWN),
  onCanvas: num(((PRESS - EDGE) * CANVAS.width) / SHOWN),
};
