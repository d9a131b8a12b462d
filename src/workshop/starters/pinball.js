// Pinball. Light all three lanes, and everything scores more.
const BALLS = 3;
const GRAVITY = 620;
const LAUNCH = 1020; // The ball's speed from a full pull, in pixels a second.
const FLIP = 15; // How fast a flipper turns, in radians a second.
const KICK = 260; // The speed that a bumper adds.

canvas.width = 420;
canvas.height = 640;
const [PAPER, PANEL, INK] = ['#fbf8f2', '#f3eee3', '#1f2328'];
const [RED, BLUE, GREEN, GOLD] = ['#c8321f', '#1463b8', '#0a7558', '#f2b84b'];
const xy = (x, y) => ({ x, y });
const SERVE = { position: xy(395, 570), velocity: xy(0, 0) };

let world, score, ballsLeft, bonus;
let pull; // How far back the plunger is, from 0 to 1.
let overFor; // Seconds since the game ended.
let lit; // The ids of the lanes that are lit.
let glow; // For each peg's id, a flash that fades from 1 to 0.
start();

function start() {
  world = new World({ version: 1, gravity: xy(0, GRAVITY) });
  [score, ballsLeft, bonus, pull, overFor] = [0, BALLS, 1, 0, 0];
  [lit, glow] = [new Set(), {}];
  const arch = [];
  for (let i = 0; i <= 40; i++) {
    const angle = (Math.PI * i) / 40;
    arch.push(xy(210 + 200 * Math.cos(angle), 210 - 200 * Math.sin(angle)));
  }
  rail(xy(380, 585), xy(410, 585), ...arch, xy(10, 485), xy(113, 551));
  rail(xy(380, 585), xy(380, 485), xy(380, 230));
  rail(xy(380, 485), xy(277, 551));
  rail(xy(100, 43), xy(117, 72)); // Turns the launch back, over the lanes.
  rail(xy(10, 270), xy(48, 335), xy(10, 375));
  rail(xy(380, 270), xy(342, 335), xy(380, 375));
  for (const x of [126, 172, 218, 264]) rail(xy(x, 105), xy(x, 135));
  for (const x of [149, 195, 241]) {
    const position = xy(x, 122);
    world.add('pegs', { id: `lane ${x}`, position, radius: 8, sensor: true });
  }
  for (const position of [xy(135, 215), xy(255, 215), xy(195, 295)])
    world.add('pegs', { id: `bumper ${position.x}`, position, radius: 25 });
  flipper('left', xy(115, 558), 1);
  flipper('right', xy(275, 558), -1);
  world.add('balls', { ...SERVE, id: 'ball', radius: 9, restitution: 0.4 });
}

function rail(...points) {
  for (let i = 1; i < points.length; i++) {
    const [a, b] = [points[i - 1], points[i]];
    // The ramps end inside the flippers, and mustn't jam them.
    world.add('segments', { a, b, radius: 3, ignores: ['flipper'] });
  }
}

// `side` is 1 for a flipper that points right, and -1 for its mirror image.
function flipper(id, position, side) {
  const bat = { type: 'capsule', a: xy(0, 0), b: xy(64 * side, 0), radius: 8 };
  const body = { id, position, angle: 0.5 * side, shapes: [bat], mass: 20 };
  world.add('bodies', { ...body, restitution: 0.2, group: 'flipper' });
  const limits = side > 0 ? { min: -1, max: 0 } : { min: 0, max: 1 };
  world.add('hinges', { id, from: id, at: position, limits });
}

function update(dt) {
  if (ballsLeft === 0) {
    // A late tap at a flipper mustn't wipe the score away.
    overFor += dt;
    if (pressed.has('Enter') || (pointer.pressed && overFor > 1)) start();
    return;
  }
  const left = keys.has('ArrowLeft') || pointers.some(({ x }) => x < 210);
  const right = keys.has('ArrowRight') || pointers.some(({ x }) => x >= 210);
  swing('left', left ? -FLIP : FLIP);
  swing('right', right ? FLIP : -FLIP);
  if (keys.has('Space') || pointer.down) {
    if (onPlunger()) pull = Math.min(pull + 1.5 * dt, 1);
  } else if (pull > 0) {
    world.push('balls', 'ball', xy(0, -LAUNCH * (0.8 + 0.2 * pull)));
    pull = 0;
    beep(220);
  }

  world.step(dt);
  for (const id in glow) glow[id] *= 0.88;
  for (const { b, normal } of world.hits) {
    if (b.kind !== 'pegs') continue;
    world.push('balls', 'ball', scale(normal, KICK));
    award(b.id, 10, 520);
  }
  for (const { sensor } of world.entered) {
    lit.add(sensor.id);
    award(sensor.id, 50, 780);
  }
  if (lit.size === 3) {
    lit.clear();
    bonus += 1;
  }
  if (world.get('balls', 'ball').position.y > 660) {
    ballsLeft -= 1;
    if (ballsLeft > 0) world.set('balls', 'ball', SERVE);
    beep(110, 0.4);
  }
}

function swing(id, speed) {
  world.set('hinges', id, { motor: { speed, torque: 5e7 } });
}

function onPlunger() {
  const { x, y } = world.get('balls', 'ball').position;
  return x > 380 && y > 560;
}

function award(id, points, hertz) {
  score += points * bonus;
  glow[id] = 1;
  beep(hertz);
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
  function text(words, x, y, size, fillStyle = INK) {
    const font = `600 ${size}px system-ui, sans-serif`;
    Object.assign(ctx, { font, fillStyle, textAlign: 'center' });
    ctx.fillText(words, x, y);
  }
  ctx.fillStyle = PAPER;
  ctx.fillRect(0, 0, 420, 640);
  disc(xy(210, 210), 200, PANEL);
  ctx.beginPath();
  const floor = [xy(10, 210), xy(10, 485), xy(195, 605), xy(380, 485)];
  for (const { x, y } of [...floor, xy(380, 585), xy(410, 585), xy(410, 210)])
    ctx.lineTo(x, y);
  ctx.fill();
  text(score, 195, 405, 52);
  text(`Light the lanes  ×${bonus}`, 205, 92, 16, GREEN);
  for (let i = 0; i < ballsLeft; i++) disc(xy(26 + 22 * i, 612), 7, RED);
  for (const { a, b, radius } of world.all('segments'))
    line(a, b, 2 * radius, BLUE);
  for (const { id, position, radius, sensor } of world.all('pegs')) {
    const flash = glow[id] ?? 0;
    disc(position, radius + 18 * flash, GOLD + '88');
    disc(position, radius + (sensor ? 2 : 0), sensor ? GREEN : BLUE);
    if (!lit.has(id)) disc(position, sensor ? radius : radius - 5, PAPER);
    if (!sensor) disc(position, radius - 9, GOLD);
    if (!sensor) text(10 * bonus, position.x, position.y + 5, 15);
  }
  for (const { position, angle, shapes } of world.all('bodies')) {
    const reach = scale(xy(Math.cos(angle), Math.sin(angle)), shapes[0].b.x);
    line(position, add(position, reach), 2 * shapes[0].radius, INK);
    disc(position, 3, PAPER);
  }
  for (let i = 0; i < 7; i++) {
    const y = 634 - i * (7 - 4 * pull);
    line(xy(386, y), xy(404, y - 2), 3, pull > 0 ? RED : INK);
  }
  const ball = world.get('balls', 'ball');
  disc(ball.position, ball.radius, RED);
  disc(add(ball.position, xy(-3, -3)), 2.5, '#ffffffbb');
  if (ballsLeft === 0) {
    text('Game over', 195, 445, 26, RED);
    text('Tap or press Enter to play again', 195, 472, 17);
  } else if (onPlunger()) {
    text('Hold Space or a finger, then let go', 195, 445, 17);
    text('Flip with ← → or by tapping a side', 195, 470, 17);
  }
}
