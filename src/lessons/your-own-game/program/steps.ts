// The lesson's program, as the changes that a reader makes to it.
import { after, before, type Edit } from './edits.ts';

export interface Step {
  readonly title: string;
  readonly edits: readonly Edit[];
  /** What its still shows, in words. */
  readonly shows: string;
  /** The seconds of play before that still. */
  readonly stillAt?: number;
  /** The lesson stops it after this many seconds. */
  readonly seconds?: number;
  /** Offers screens of several speeds to run it on. */
  readonly screens?: boolean;
  /** How to play. */
  readonly help?: string;
  readonly wrong?: boolean;
  /** Changes to the game half, where it leans on something that the workshop hasn't got. */
  readonly inWorkshop?: readonly Edit[];
}

export const FIRST_FILE = `<!doctype html>
<meta name="viewport" content="width=device-width">
<canvas width="640" height="480"
  style="background: black; max-width: 100%"></canvas>
<script>

// THE GAME
function draw(ctx) {
  ctx.fillStyle = 'skyblue';
  ctx.fillRect(260, 440, 120, 14);
}

// THE PAGE
const canvas = document.querySelector('canvas');
const ctx = canvas.getContext('2d');

draw(ctx);

</script>
`;

const ON_KEYDOWN = `addEventListener('keydown', (event) => {
  if (event.code === 'ArrowLeft') paddle.x -= 16;
  if (event.code === 'ArrowRight') paddle.x += 16;
});

`;
const [UPDATE, DRAW] = ['function update(dt) {', 'function draw(ctx) {'];
const BY_KEYS = 'Hold the left or right arrow key.';
const BY_EITHER = 'Hold an arrow key, or drag sideways.';

export const STEPS: Readonly<Record<string, Step>> = {
  canvas: {
    title: 'A canvas',
    shows: 'A blue paddle near the bottom of a black canvas.',
    edits: [],
  },
  shapes: {
    title: 'A ball and a paddle',
    shows: 'A red ball above and to the left of the paddle.',
    edits: [
      after(
        '// THE GAME',
        `const ball = { x: 80, y: 380, radius: 9 };
const paddle = { x: 260, y: 440, width: 120, height: 14 };
`,
      ),
      [
        '  ctx.fillRect(260, 440, 120, 14);',
        `  ctx.fillRect(paddle.x, paddle.y, paddle.width, paddle.height);
  ctx.fillStyle = 'salmon';
  ctx.beginPath();
  ctx.arc(ball.x, ball.y, ball.radius, 0, 2 * Math.PI);
  ctx.fill();`,
      ],
    ],
  },
  frames: {
    title: 'Frames',
    shows: 'The ball has left a long red streak.',
    stillAt: 2,
    seconds: 2,
    wrong: true,
    edits: [
      before(
        DRAW,
        `function update() {
  ball.x += 3;
  ball.y -= 2;
}
`,
      ),
      [
        'draw(ctx);',
        `function frame() {
  update();
  draw(ctx);
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);`,
      ],
    ],
  },
  clearing: {
    title: 'A clean picture',
    shows: 'One ball, with no streak, on a dark blue canvas.',
    wrong: true,
    stillAt: 1,
    seconds: 1,
    screens: true,
    edits: [
      after(
        DRAW,
        `  ctx.fillStyle = '#1d2840';
  ctx.fillRect(0, 0, 640, 480);`,
      ),
    ],
  },
  'fixed-step': {
    title: 'A fixed step',
    shows: 'After one second, the ball is in the same place on every screen.',
    stillAt: 1,
    seconds: 1,
    screens: true,
    edits: [
      before('const paddle =', 'const velocity = { x: 180, y: -120 };'),
      ['function update() {', UPDATE],
      ['ball.x += 3;', 'ball.x += velocity.x * dt;'],
      ['ball.y -= 2;', 'ball.y += velocity.y * dt;'],
      [
        'function frame() {\n  update();',
        `const dt = 1 / 60;
let owed = 0;
let before = 0;
function frame(now) {
  owed += Math.min((now - before) / 1000, 0.25);
  before = now;
  while (owed >= dt) {
    update(dt);
    owed -= dt;
  }`,
      ],
    ],
  },
  keydown: {
    title: 'Moving on keydown',
    shows: 'The ball flies away while the paddle waits for a key.',
    stillAt: 1.5,
    help: BY_KEYS,
    wrong: true,
    edits: [['const dt =', `${ON_KEYDOWN}const dt =`]],
    inWorkshop: [
      after(
        UPDATE,
        `  // The workshop listens for keydown, and puts the key in "pressed".
  if (pressed.has('ArrowLeft')) paddle.x -= 16;
  if (pressed.has('ArrowRight')) paddle.x += 16;`,
      ),
    ],
  },
  keys: {
    title: 'Held keys',
    shows: 'The ball flies away while the paddle waits for a key.',
    stillAt: 2,
    help: BY_KEYS,
    edits: [
      after(
        UPDATE,
        `  if (keys.has('ArrowLeft')) paddle.x -= 420 * dt;
  if (keys.has('ArrowRight')) paddle.x += 420 * dt;`,
      ),
      [
        ON_KEYDOWN,
        `const keys = new Set();
addEventListener('keydown', (event) => keys.add(event.code));
addEventListener('keyup', (event) => keys.delete(event.code));
addEventListener('blur', () => keys.clear());

`,
      ],
    ],
  },
  pointer: {
    title: 'A mouse or a finger',
    shows: 'The ball flies away while the paddle waits for a drag.',
    stillAt: 2.5,
    help: BY_EITHER,
    edits: [
      before(
        '  ball.x += velocity',
        '  if (pointer.down) paddle.x = pointer.x - paddle.width / 2;',
      ),
      before(
        'const dt =',
        `const pointer = { x: 0, y: 0, down: false };
function track(event) {
  const box = canvas.getBoundingClientRect();
  pointer.x = (event.clientX - box.left) * 640 / box.width;
  pointer.y = (event.clientY - box.top) * 480 / box.height;
  pointer.down = event.buttons > 0;
}
for (const type of ['down', 'move', 'up', 'cancel'])
  addEventListener('pointer' + type, track);
canvas.style.touchAction = 'pan-y';
`,
      ),
    ],
  },
  walls: {
    title: 'Walls',
    shows: 'The ball has bounced off the walls, and is still in the box.',
    stillAt: 4.5,
    help: BY_EITHER,
    edits: [
      ['y: -120', 'y: -300'],
      before('  ball.x += velocity', '  paddle.x = clamp(paddle.x, 0, 640 - paddle.width);'),
      after(
        '  ball.y += velocity.y * dt;',
        `  fold('x', ball.radius, 640 - ball.radius);
  fold('y', ball.radius, 480 - ball.radius);`,
      ),
      before(
        DRAW,
        `function clamp(value, low, high) {
  return Math.max(low, Math.min(value, high));
}

function fold(axis, low, high) {
  const overshoot = clamp(ball[axis], low, high) - ball[axis];
  ball[axis] += 2 * overshoot;
  if (overshoot * velocity[axis] < 0) velocity[axis] *= -1;
}
`,
      ),
    ],
  },
  paddle: {
    title: 'The paddle',
    shows: 'The ball is falling, and the paddle must get under it.',
    stillAt: 2.2,
    help: BY_EITHER,
    edits: [
      ['480 - ball.radius);', 'Infinity);\n  bounceOffPaddle();'],
      before(
        DRAW,
        `function bounceOffPaddle() {
  const offset = ball.x - (paddle.x + paddle.width / 2);
  const between = Math.abs(offset) <= paddle.width / 2;
  const onLine = Math.abs(ball.y - paddle.y) <= ball.radius;
  if (velocity.y > 0 && onLine && between) {
    velocity.y *= -1;
    velocity.x = 5 * offset;
  }
}
`,
      ),
    ],
  },
  bricks: {
    title: 'Bricks',
    shows: 'Three rows of bricks, with a gap where the ball has knocked one out.',
    stillAt: 1.2,
    help: BY_EITHER,
    edits: [
      after(
        'width: 120, height: 14 };',
        `const bricks = new Set();
for (let y = 60; y <= 120; y += 30)
  for (let x = 4; x < 640; x += 80)
    bricks.add({ x, y, width: 72, height: 22 });`,
      ),
      after('  bounceOffPaddle();', '  for (const brick of bricks) hitBrick(brick);'),
      before(
        DRAW,
        `function hitBrick(brick) {
  const x = clamp(ball.x, brick.x, brick.x + brick.width);
  const y = clamp(ball.y, brick.y, brick.y + brick.height);
  const gap = { x: ball.x - x, y: ball.y - y };
  if (Math.hypot(gap.x, gap.y) > ball.radius) return;
  const axis = Math.abs(gap.x) > Math.abs(gap.y) ? 'x' : 'y';
  if (gap[axis] * velocity[axis] < 0) velocity[axis] *= -1;
  bricks.delete(brick);
}
`,
      ),
      before(
        "  ctx.fillStyle = 'skyblue';",
        `  ctx.fillStyle = 'burlywood';
  for (const b of bricks) ctx.fillRect(b.x, b.y, b.width, b.height);`,
      ),
    ],
  },
  finished: {
    title: 'The finished game',
    shows: 'A game of Breakout with a score of 10: bricks, a ball and a paddle.',
    stillAt: 1.2,
    help: BY_EITHER,
    edits: [
      after('width: 72, height: 22 });', "let score = 0;\nlet ending = '';"),
      after(UPDATE, '  if (ending) return;'),
      after(
        'of bricks) hitBrick(brick);',
        `  if (ball.y - ball.radius > 480) ending = 'Game over';
  if (bricks.size === 0) ending = 'You win!';`,
      ),
      after('  bricks.delete(brick);', '  score += 10;'),
      after(
        '  ctx.fill();',
        `  ctx.fillStyle = 'ivory';
  ctx.font = '28px sans-serif';
  ctx.fillText('Score ' + score, 12, 40);
  ctx.fillText(ending, 255, 280);`,
      ),
    ],
  },
};
