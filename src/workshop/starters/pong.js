// Pong, with curved paddles. Hit with an end to beat the computer.
const TO_WIN = 5;
const PADDLE_HEIGHT = 84;
const ARC_RADIUS = 130; // A smaller circle makes a rounder paddle.
const YOUR_SPEED = 480; // By the arrow keys, in pixels a second.
const COMPUTER_SPEED = 190;
const SERVE_SPEED = 320;
const GAIN = 25; // The speed that each hit adds to the ball.
const TOP_SPEED = 900;

canvas.width = 640;
canvas.height = 440;
const [PAPER, PANEL, INK] = ['#fbf8f2', '#f3eee3', '#1f2328'];
const [RED, BLUE, GREEN, GREY] = ['#c8321f', '#1463b8', '#0a7558', '#626871'];
const xy = (x, y) => ({ x, y });
const [TOP, BOTTOM] = [12, 396];
const MIDDLE = xy(320, (TOP + BOTTOM) / 2);

let ball, you, computer;
let state; // 'serving', 'playing' or 'over'.
let trail; // Where the ball has just been.
let lastY = pointer.y;
start();

function start() {
  const paddle = { y: MIDDLE.y, height: PADDLE_HEIGHT, score: 0, flash: 0 };
  you = { ...paddle, x: 44, facing: 1, colour: BLUE };
  computer = { ...paddle, x: 596, facing: -1, colour: GREEN };
  newBall();
}

function newBall() {
  ball = { position: xy(MIDDLE.x, MIDDLE.y), velocity: xy(0, 0), radius: 8 };
  [state, trail] = ['serving', []];
}

function update(dt) {
  if (state === 'over') {
    if (pressed.has('Enter') || pointer.pressed) start();
    return;
  }
  moveYou(dt);
  moveComputer(dt);
  for (const paddle of [you, computer]) {
    const half = paddle.height / 2;
    paddle.y = Math.max(TOP + half, Math.min(paddle.y, BOTTOM - half));
    paddle.flash *= 0.85;
  }
  if (state === 'serving') {
    if (!pressed.has('Space') && !pointer.pressed) return;
    ball.velocity = scale(normalize(xy(-1, random() - 0.5)), SERVE_SPEED);
    state = 'playing';
  }
  trail = [ball.position, ...trail.slice(0, 7)];
  // Short moves, so that a fast ball can't jump over a paddle.
  for (let i = 0; i < 4; i++) moveBall(dt / 4);
  if (ball.position.x < -10) award(computer);
  if (ball.position.x > 650) award(you);
}

function moveYou(dt) {
  you.y += (keys.has('ArrowDown') - keys.has('ArrowUp')) * YOUR_SPEED * dt;
  if (pointer.down || pointer.y !== lastY) you.y = pointer.y;
  lastY = pointer.y;
}

// It chases where the ball is, and not where it will be. That is its weakness.
function moveComputer(dt) {
  const target = ball.velocity.x > 0 ? ball.position.y : MIDDLE.y;
  const most = COMPUTER_SPEED * dt;
  computer.y += Math.max(-most, Math.min((target - computer.y) / 8, most));
}

function moveBall(dt) {
  ball.position = add(ball.position, scale(ball.velocity, dt));
  for (const y of [TOP, BOTTOM])
    ball = bounceOffSegment(ball, xy(-50, y), xy(690, y));
  for (const paddle of [you, computer]) {
    const { x, y, height, facing } = paddle;
    const [a, b] = [xy(x, y - height / 2), xy(x, y + height / 2)];
    if (ball.velocity.x * facing < 0 && touches(ball, a, b)) hit(paddle);
  }
}

// The ball is caught on a straight line, but bounces as if off the curve.
function hit(paddle) {
  const tilt = arcTilt(ball.position.y - paddle.y, ARC_RADIUS);
  const normal = xy(paddle.facing * Math.cos(tilt), Math.sin(tilt));
  ball.velocity = reflect(ball.velocity, normal);
  ball.velocity = limitSteepness(ball.velocity, xy(paddle.facing, 0), 0.9);
  ball.velocity = speedUp(ball.velocity, GAIN, TOP_SPEED);
  paddle.flash = 1;
  beep(paddle === you ? 440 : 330);
}

function award(paddle) {
  paddle.score += 1;
  beep(paddle === you ? 660 : 110, 0.3);
  if (paddle.score < TO_WIN) newBall();
  else state = 'over';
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
  box({ x: 0, y: 0, width: 640, height: 440 }, 0, PAPER);
  box({ x: 0, y: TOP, width: 640, height: BOTTOM - TOP }, 0, PANEL);
  for (const y of [TOP - 5, BOTTOM])
    box({ x: 0, y, width: 640, height: 5 }, 0, INK);
  for (let y = TOP + 6; y < BOTTOM; y += 24)
    box({ x: 318, y, width: 4, height: 12 }, 2, GREY + '44');
  for (const { x, y, height, facing, colour, score, flash } of [
    you,
    computer,
  ]) {
    text(score, 320 - 90 * facing, 90, 64, colour);
    text(facing > 0 ? 'You' : 'Computer', 320 - 90 * facing, 120, 23, GREY);
    ctx.fillStyle = colour;
    ctx.beginPath();
    for (let i = -8; i <= 8; i++) {
      const offset = (height * i) / 16;
      const sag = ARC_RADIUS * (1 - Math.cos(arcTilt(offset, ARC_RADIUS)));
      ctx.lineTo(x + facing * (3 - sag - 6 * flash), y + offset);
    }
    for (const end of [1, -1])
      ctx.lineTo(x - facing * (14 + 6 * flash), y + (end * height) / 2);
    ctx.fill();
  }
  trail.forEach((place, i) => disc(place, ball.radius * 0.85 ** i, RED + '22'));
  disc(ball.position, ball.radius, RED);
  disc(add(ball.position, xy(-2.5, -2.5)), 2.2, '#ffffffbb');
  if (state === 'serving')
    text('Tap or Space to serve. Slide, or use ↑ ↓', 320, 429, 23);
  if (state === 'over') {
    const result = you.score === TO_WIN ? 'You win!' : 'The computer wins';
    text(result, 320, 250, 44, RED);
    text('Tap or press Enter to play again', 320, 429, 23);
  }
}
