// Golf. Sink the ball on every hole, in as few strokes as you can.
const HARDEST = 620; // The fastest putt, in pixels a second.
const GRASS = 150; // How quickly grass slows a ball.
const SAND = 700;
const BOUNCE = 0.8; // The walls' restitution.
const CUP = 13; // The cup's radius.
const DROP = 330; // A faster ball than this skips over the cup.
const MOST_STROKES = 8;

// Places are written x, y, x, y… and `edge` goes right round the green.
const FIELD = [40, 70, 600, 70, 600, 370, 40, 370];
const BEND = [40, 250, 380, 250, 380, 70, 600, 70, 600, 270, 500, 370, 40, 370];
const ZIGZAG = [[220, 70, 220, 260], [420, 370, 420, 180]]; // prettier-ignore
const HOLES = [
  { par: 2, tee: [110, 220], cup: [530, 220], sand: [[330, 190, 330, 250]] },
  { par: 2, tee: [100, 310], cup: [510, 130], edge: BEND },
  { par: 3, tee: [100, 300], cup: [540, 140], stones: [300, 220, 400, 180] },
  { par: 4, tee: [110, 130], cup: [520, 310], walls: ZIGZAG },
];

canvas.width = 640;
canvas.height = 440;
const [PAPER, INK, GREY] = ['#fbf8f2', '#1f2328', '#626871'];
const [RED, GREEN, WOOD] = ['#c8321f', '#0a7558', '#8f5a00'];
const xy = (x, y) => ({ x, y });
const points = (list) =>
  list.flatMap((x, i) => (i % 2 === 0 ? [xy(x, list[i + 1])] : []));

let hole, strokes, total, ball, stones, cup, edge, walls, traps, angle, power;
let state; // 'aiming', 'rolling', 'done' with this hole, or 'over'.
let grip; // Where the pointer went down, while it pulls.
startHole(0);

function startHole(number) {
  if (number === 0) total = 0;
  [hole, strokes, state, grip, angle, power] = [
    number,
    0,
    'aiming',
    null,
    0,
    0.6,
  ];
  const plan = { edge: FIELD, walls: [], sand: [], stones: [], ...HOLES[hole] };
  const resting = (position, radius, mass) => ({
    position,
    radius,
    mass,
    velocity: xy(0, 0),
  });
  ball = resting(xy(...plan.tee), 8, 1);
  stones = points(plan.stones).map((place) => resting(place, 24, 3));
  [cup, edge] = [xy(...plan.cup), points(plan.edge)];
  traps = plan.sand.map(points);
  walls = edge.map((corner, i) => [edge.at(i - 1), corner]);
  walls.push(...plan.walls.map(points));
}

function update(dt) {
  if (state === 'aiming') aim(dt);
  // Short moves, so that a fast ball can't jump over a wall.
  else if (state === 'rolling')
    for (let i = 0; i < 8 && state === 'rolling'; i++) roll(dt / 8);
  else if (pressed.has('Enter') || pressed.has('Space') || pointer.pressed)
    startHole((hole + 1) % HOLES.length);
}

const heading = () => xy(Math.cos(angle), Math.sin(angle));

function aim(dt) {
  angle += (keys.has('ArrowRight') - keys.has('ArrowLeft')) * 1.3 * dt;
  power += (keys.has('ArrowUp') - keys.has('ArrowDown')) * 0.6 * dt;
  if (pointer.pressed) grip = xy(pointer.x, pointer.y);
  const drawn = grip ? subtract(grip, pointer) : xy(0, 0);
  const pulling = length(drawn) > 10;
  if (pulling)
    [angle, power] = [Math.atan2(drawn.y, drawn.x), length(drawn) / 140];
  power = Math.max(0.08, Math.min(power, 1));
  if (pressed.has('Space') || (pulling && pointer.released)) {
    ball.velocity = scale(heading(), HARDEST * power);
    [state, strokes, total] = ['rolling', strokes + 1, total + 1];
    beep(500, 0.04);
  }
  if (!pointer.down) grip = null;
}

function inSand({ position }) {
  const gap = (a, b) =>
    subtract(position, closestPointOnSegment(position, a, b));
  return traps.some(([a, b]) => length(gap(a, b)) < 42);
}

function move(thing, dt) {
  const speed = length(thing.velocity) - (inSand(thing) ? SAND : GRASS) * dt;
  thing.velocity = scale(normalize(thing.velocity), Math.max(0, speed));
  thing.position = add(thing.position, scale(thing.velocity, dt));
  for (const [a, b] of walls) thing = bounceOffSegment(thing, a, b, BOUNCE);
  return thing;
}

function roll(dt) {
  const all = [ball, ...stones].map((thing) => move(thing, dt));
  for (let i = 0; i < all.length; i++)
    for (let j = 0; j < i; j++)
      [all[i], all[j]] = collideBalls(all[i], all[j], BOUNCE);
  [ball, ...stones] = all;
  const overCup = length(subtract(ball.position, cup)) < CUP;
  if (overCup && length(ball.velocity) < DROP) {
    [ball.position, ball.radius] = [cup, 5];
    beep(780, 0.25);
    endHole();
  } else if (all.every(({ velocity }) => length(velocity) === 0)) {
    state = 'aiming';
    if (strokes >= MOST_STROKES) endHole();
  }
}

function endHole() {
  state = hole === HOLES.length - 1 ? 'over' : 'done';
}

function message() {
  const par = HOLES.reduce((sum, { par }) => sum + par, 0);
  if (state === 'over')
    return `${total} strokes, par ${par}. Tap or Enter to replay.`;
  if (state !== 'done') return 'Drag back and let go, or arrows and Space';
  const result =
    ball.position === cup ? `Sunk in ${strokes}!` : 'Out of strokes.';
  return `${result} Tap or Enter to go on.`;
}

function draw(ctx) {
  function disc({ x, y }, radius, colour) {
    ctx.fillStyle = colour;
    ctx.beginPath();
    ctx.arc(x, y, radius, 0, 2 * Math.PI);
    ctx.fill();
  }
  function line(places, lineWidth, strokeStyle) {
    Object.assign(ctx, { lineWidth, strokeStyle, lineCap: 'round' });
    ctx.beginPath();
    for (const { x, y } of places) ctx.lineTo(x, y);
    ctx.stroke();
  }
  function fill(places, colour) {
    ctx.fillStyle = colour;
    ctx.beginPath();
    for (const { x, y } of places) ctx.lineTo(x, y);
    ctx.fill();
  }
  function text(words, x, y, textAlign) {
    const font = '600 23px system-ui, sans-serif';
    Object.assign(ctx, { font, textAlign, fillStyle: INK });
    ctx.fillText(words, x, y);
  }
  fill(points([0, 0, 640, 0, 640, 440, 0, 440]), PAPER);
  line([...edge, edge[0], edge[1]], 16, WOOD);
  fill(edge, '#bfdfc6');
  for (const trap of traps) line(trap, 88, GREEN + '33');
  for (const trap of traps) line(trap, 84, '#f6dca4');
  for (const wall of walls.slice(edge.length)) line(wall, 6, WOOD);
  disc(cup, CUP + 3, GREEN);
  disc(cup, CUP, INK);
  const flag = [xy(0, -48), xy(28, -39), xy(0, -30)].map((p) => add(cup, p));
  fill(flag, RED);
  line([cup, flag[0]], 2.5, INK);
  for (const thing of [...stones, ball]) {
    const { position, radius } = thing;
    disc(add(position, xy(1, 2)), radius + 1, INK + '33');
    disc(position, radius, INK);
    disc(position, radius - 1.5, thing === ball ? '#fff' : GREY);
    disc(add(position, xy(-radius / 3, -radius / 3)), radius / 5, '#ffffff66');
  }
  text(
    `Hole ${hole + 1} of ${HOLES.length}, par ${HOLES[hole].par}`,
    32,
    40,
    'left',
  );
  text(`Strokes ${strokes}   Total ${total}`, 608, 40, 'right');
  text(message(), 320, 418, 'center');
  for (let dot = 1; dot <= 8 && state === 'aiming'; dot++) {
    const reach = 10 + 18 * power * dot;
    disc(add(ball.position, scale(heading(), reach)), 4 - dot / 4, RED);
  }
}
