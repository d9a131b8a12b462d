// Pool. Clear the table before you run out of misses.
const MISSES = 8; // A shot that sinks nothing is a miss, and so is a scratch.
const ROWS = 4; // Of the triangle of balls.
const RADIUS = 11;
const HARDEST = 1200; // The fastest shot, in pixels a second.
const BRAKING = 130; // How quickly the cloth slows a ball.

canvas.width = 640;
canvas.height = 440;
const [PAPER, INK, WOOD] = ['#fbf8f2', '#1f2328', '#8f5a00'];
const [CLOTH, CUSHION] = ['#d5e8da', '#0a7558'];
const COLOURS = ['#c8321f', '#1463b8', '#f2b84b', '#8440b8'];
const HELP = 'Point, hold, let go. Or ← → and hold Space.';
const xy = (x, y) => ({ x, y });

let world, score, missesLeft, message, angle;
let state; // 'aiming', 'rolling' or 'over'.
let sunk; // How many balls this shot has sunk.
let held, turning; // For how many seconds the shot and an arrow have been held.
let lastPointer = xy(pointer.x, pointer.y);
start();

function start() {
  world = new World({ version: 1 });
  [score, missesLeft, angle, held, turning] = [0, MISSES, 0, 0, 0];
  [state, message] = ['aiming', HELP];
  const cushion = (a, b) =>
    world.add('segments', { a, b, radius: 10, restitution: 0.8 });
  const pocket = (position) =>
    world.add('pegs', { position, radius: 12, sensor: true });
  for (const y of [70, 370]) {
    cushion(xy(72, y), xy(290, y));
    cushion(xy(350, y), xy(568, y));
  }
  for (const x of [30, 610]) cushion(xy(x, 112), xy(x, 328));
  for (const x of [38, 602]) for (const y of [78, 362]) pocket(xy(x, y));
  for (const y of [67, 373]) pocket(xy(320, y));
  for (let row = 0; row < ROWS; row++) {
    for (let i = 0; i <= row; i++) {
      // A slightly loose rack makes every break different.
      const x = 440 + row * (1.75 * RADIUS + 1) + random() / 2;
      const y = 220 + (i - row / 2) * (2 * RADIUS + 1);
      addBall(`${world.count('balls') + 1}`, xy(x, y));
    }
  }
  placeCueBall();
}

function addBall(id, position) {
  const ball = { radius: RADIUS, restitution: 0.96, braking: BRAKING };
  world.add('balls', { ...ball, id, position });
}

function placeCueBall() {
  const spot = xy(180, 220);
  const inTheWay = (ball) => length(subtract(ball.position, spot)) < 2 * RADIUS;
  while (world.all('balls').some(inTheWay)) spot.x += 2;
  addBall('cue', spot);
}

// While a shot is held, its power rises and falls between 0 and 1.
const power = () => (1 - Math.cos(2.5 * held)) / 2;
const heading = () => xy(Math.cos(angle), Math.sin(angle));

function update(dt) {
  if (state === 'aiming') aim(dt);
  else if (state === 'rolling') roll(dt);
  else if (pressed.has('Enter') || pointer.released) start();
  lastPointer = xy(pointer.x, pointer.y);
}

function aim(dt) {
  const turn = keys.has('ArrowRight') - keys.has('ArrowLeft');
  turning = turn ? turning + dt : 0;
  angle += turn * Math.min(0.1 + 2 * turning, 2.5) * dt;
  if (pointer.down || length(subtract(pointer, lastPointer)) > 0) {
    const to = subtract(pointer, world.get('balls', 'cue').position);
    angle = Math.atan2(to.y, to.x);
  }
  if (keys.has('Space') || pointer.down) held += dt;
  else if (held > 0) {
    const speed = HARDEST * (0.1 + 0.9 * power());
    world.push('balls', 'cue', scale(heading(), speed));
    [state, message, held, sunk] = ['rolling', '', 0, 0];
    beep(300);
  }
}

function roll(dt) {
  world.step(dt);
  if (world.hits.some(({ speed }) => speed > 40)) beep(900, 0.02);
  const dropped = world.entered.map(({ visitor }) => visitor);
  for (const { id } of dropped) {
    if (id !== 'cue') {
      sunk += 1;
      score += 100 * sunk; // Each ball of one shot is worth more than the last.
    }
    beep(id === 'cue' ? 110 : 520, 0.2);
  }
  world.removeAll(dropped);
  if (world.all('balls').some(({ velocity }) => length(velocity) > 0)) return;

  const scratch = world.indexOf('balls', 'cue') < 0;
  if (scratch) placeCueBall();
  if (scratch || sunk === 0) missesLeft -= 1;
  message = scratch ? 'Scratch!' : sunk > 0 ? 'Good shot!' : 'Nothing sunk.';
  const cleared = world.count('balls') === 1;
  if (cleared) score += 100 * missesLeft;
  state = cleared || missesLeft === 0 ? 'over' : 'aiming';
  if (state === 'over')
    message = `${cleared ? 'Cleared!' : 'Game over.'} Tap or Enter to replay.`;
}

function draw(ctx) {
  function disc({ x, y }, radius, colour) {
    ctx.fillStyle = colour;
    ctx.beginPath();
    ctx.arc(x, y, radius, 0, 2 * Math.PI);
    ctx.fill();
  }
  function line(a, b, lineWidth, strokeStyle) {
    Object.assign(ctx, { lineWidth, strokeStyle, lineCap: 'round' });
    ctx.beginPath();
    ctx.moveTo(a.x, a.y);
    ctx.lineTo(b.x, b.y);
    ctx.stroke();
  }
  function panel(x, y, width, height, corner, colour) {
    ctx.fillStyle = colour;
    ctx.beginPath();
    ctx.roundRect(x, y, width, height, corner);
    ctx.fill();
  }
  function text(words, x, y, textAlign) {
    const font = '600 23px system-ui, sans-serif';
    Object.assign(ctx, { font, textAlign, fillStyle: INK });
    ctx.fillText(words, x, y);
  }
  panel(0, 0, 640, 440, 0, PAPER);
  panel(6, 44, 628, 352, 28, WOOD);
  panel(20, 60, 600, 320, 20, CUSHION);
  panel(40, 80, 560, 280, 0, CLOTH);
  for (const { a, b } of world.all('segments')) line(a, b, 20, CUSHION);
  for (const { position } of world.all('pegs')) disc(position, 21, INK);
  for (const { id, position } of world.all('balls')) {
    disc(add(position, xy(1, 2)), RADIUS + 1, INK + '44');
    const colour = id === 'cue' ? '#fff' : COLOURS[id % COLOURS.length];
    disc(position, RADIUS, INK);
    disc(position, RADIUS - 1, colour);
    disc(add(position, xy(-3, -4)), 3, '#ffffffaa');
  }
  text(`Score ${score}`, 14, 31, 'left');
  text(`Misses left ${missesLeft}`, 626, 31, 'right');
  text(message, 320, 427, 'center');
  if (state !== 'aiming') return;

  const { position } = world.get('balls', 'cue');
  const along = (distance) => add(position, scale(heading(), distance));
  const hit = world.cast(position, scale(heading(), 700), { radius: RADIUS });
  const stop = along(700 * (hit?.t ?? 1));
  ctx.setLineDash([2, 7]);
  line(along(RADIUS), stop, 2, INK);
  ctx.setLineDash([]);
  disc(stop, RADIUS, '#ffffffbb');
  if (hit?.kind === 'balls') {
    // A struck ball leaves straight away from where it was touched.
    line(hit.point, add(hit.point, scale(hit.normal, -75)), 2, INK);
  }
  const tip = -RADIUS - 6 - 55 * power();
  line(along(tip), along(tip - 130), 5, '#f2b84b');
  line(along(tip - 130), along(tip - 200), 7, INK);
}
