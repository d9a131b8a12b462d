// Breakout. Clear the wall before you run out of balls.
const BALLS = 3;
const ROWS = 5;
const PADDLE_WIDTH = 96;
const PADDLE_SPEED = 520; // By the arrow keys, in pixels a second.
const SERVE_SPEED = 300;
const GAIN = 5; // The speed that each brick adds to the ball.
const TOP_SPEED = 620;
const WIDEST = 1.05; // The angle off the paddle's very end, in radians.

canvas.width = 480;
canvas.height = 520;
const [PAPER, PANEL, INK] = ['#fbf8f2', '#f3eee3', '#1f2328'];
const [RED, BLUE] = ['#c8321f', '#1463b8'];
const COLOURS = ['#8440b8', BLUE, '#0a7558', '#f2b84b', '#8f5a00'];
const xy = (x, y) => ({ x, y });
const COURT = { width: 480, height: Infinity }; // It has no floor.

let ball, paddle, bricks, score, ballsLeft;
let state; // 'serving', 'playing' or 'over'.
let trail; // Where the ball has just been.
let fading; // Broken bricks, on their way out.
let lastX = pointer.x;
start();

function start() {
  [score, ballsLeft, bricks, fading] = [0, BALLS, [], []];
  paddle = { x: 240 - PADDLE_WIDTH / 2, y: 440, width: PADDLE_WIDTH };
  paddle.height = 14;
  for (let row = 0; row < ROWS; row++) {
    for (let column = 0; column < 8; column++) {
      const [x, y] = [10 + 58 * column, 84 + 26 * row];
      bricks.push({ x, y, width: 54, height: 22, row });
    }
  }
  newBall();
}

function newBall() {
  ball = { position: abovePaddle(), velocity: xy(0, 0), radius: 8 };
  [state, trail] = ['serving', []];
}

function abovePaddle() {
  return xy(paddle.x + paddle.width / 2, paddle.y - 9);
}

// An angle of 0 is straight up.
function shoot(angle, speed) {
  ball.velocity = scale(xy(Math.sin(angle), -Math.cos(angle)), speed);
}

function update(dt) {
  fading = fading.filter((brick) => (brick.age += dt) < 0.3);
  if (state === 'over') {
    if (pressed.has('Enter') || pointer.pressed) start();
    return;
  }
  movePaddle(dt);
  if (state === 'serving') {
    ball.position = abovePaddle();
    if (!pressed.has('Space') && !pointer.released) return;
    shoot(random() - 0.5, SERVE_SPEED);
    state = 'playing';
  }
  trail = [ball.position, ...trail.slice(0, 7)];
  // Short moves, so that a fast ball can't jump over anything.
  for (let i = 0; i < 4; i++) moveBall(dt / 4);
  if (bricks.length === 0) {
    score += 100 * ballsLeft;
    state = 'over';
  } else if (ball.position.y > 540) {
    ballsLeft -= 1;
    beep(110, 0.4);
    if (ballsLeft > 0) newBall();
    else state = 'over';
  }
}

function movePaddle(dt) {
  const way = keys.has('ArrowRight') - keys.has('ArrowLeft');
  paddle.x += way * PADDLE_SPEED * dt;
  if (pointer.down || pointer.x !== lastX)
    paddle.x = pointer.x - paddle.width / 2;
  lastX = pointer.x;
  paddle.x = Math.max(0, Math.min(paddle.x, COURT.width - paddle.width));
}

function moveBall(dt) {
  ball.position = add(ball.position, scale(ball.velocity, dt));
  ball = bounceOffWalls(ball, COURT);
  if (hitsPaddle(ball, paddle)) {
    const offset = ball.position.x - abovePaddle().x;
    shoot(paddleAngle(offset, paddle.width, WIDEST), length(ball.velocity));
    beep(260);
  }
  for (const brick of bricks) {
    const closest = closestPointOnBox(ball.position, brick);
    const away = subtract(ball.position, closest);
    if (length(away) > ball.radius || dot(away, ball.velocity) >= 0) continue;
    ball.velocity = reflect(ball.velocity, normalize(away));
    // A level ball would go from wall to wall for ever.
    ball.velocity = limitFlatness(ball.velocity, xy(1, 0), 0.3);
    ball.velocity = speedUp(ball.velocity, GAIN, TOP_SPEED);
    smash(brick);
    break;
  }
}

function smash(brick) {
  bricks = bricks.filter((other) => other !== brick);
  fading.push({ ...brick, age: 0 });
  score += 10 * (ROWS - brick.row);
  beep(440 + 60 * (ROWS - brick.row));
}

function draw(ctx) {
  function disc({ x, y }, radius, colour) {
    ctx.fillStyle = colour;
    ctx.beginPath();
    ctx.arc(x, y, radius, 0, 2 * Math.PI);
    ctx.fill();
  }
  function box({ x, y, width, height }, corner, colour) {
    ctx.fillStyle = colour;
    ctx.beginPath();
    ctx.roundRect(x, y, width, height, corner);
    ctx.fill();
  }
  function text(words, x, y, size, fillStyle = INK, textAlign = 'center') {
    const font = `600 ${size}px system-ui, sans-serif`;
    Object.assign(ctx, { font, fillStyle, textAlign });
    ctx.fillText(words, x, y);
  }
  box({ x: 0, y: 0, width: 480, height: 520 }, 0, PAPER);
  box({ x: 0, y: 462, width: 480, height: 58 }, 0, PANEL);
  text(`Score ${score}`, 14, 36, 22, INK, 'left');
  for (let i = 0; i < ballsLeft; i++) disc(xy(458 - 22 * i, 28), 7, RED);
  for (const brick of [...bricks, ...fading]) {
    const age = brick.age ?? 0;
    const [x, y] = [brick.x, brick.y + 300 * age * age];
    ctx.globalAlpha = 1 - age / 0.3;
    box({ ...brick, y }, 5, COLOURS[brick.row % COLOURS.length]);
    box({ x: x + 5, y: y + 3, width: 44, height: 4 }, 2, '#ffffff44');
  }
  ctx.globalAlpha = 1;
  box(paddle, 7, BLUE);
  trail.forEach((place, i) => disc(place, ball.radius * 0.85 ** i, RED + '22'));
  disc(ball.position, ball.radius, RED);
  disc(add(ball.position, xy(-2.5, -2.5)), 2.2, '#ffffffbb');
  if (state === 'serving')
    text('Slide and let go, or ← → and Space', 240, 498, 20);
  if (state === 'over') {
    text(bricks.length === 0 ? 'Cleared!' : 'Game over', 240, 330, 44, RED);
    text('Tap or press Enter to play again', 240, 498, 20);
  }
}
