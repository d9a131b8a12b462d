// Slingshot. Pop every green target before the stones run out.
const STONES = 4;
const GRAVITY = 600;
const FASTEST = 720; // A stone's speed from a full pull, in pixels a second.
const STONE_MASS = 4; // A block's is 1.
const POP = 130; // A target pops when it is hit faster than this.
const DOTS = 12; // How much of the flight the preview gives away.
const TOWERS = { 380: 1, 480: 3, 580: 2 }; // The floors of the tower at each x.

canvas.width = 640;
canvas.height = 400;
const [PAPER, PANEL, INK] = ['#fbf8f2', '#f3eee3', '#1f2328'];
const [RED, GREEN, WOOD, GOLD] = ['#c8321f', '#0a7558', '#8f5a00', '#f2b84b'];
const xy = (x, y) => ({ x, y });
const [GROUND, SLING, STRETCH] = [350, xy(110, 260), 70];
const bodies = () => world.all('bodies');
const targets = () => bodies().filter(({ group }) => group === 'target');

let world, score, stonesLeft, angle, power;
let puffs; // The scores that float up from popped targets.
let state; // 'aiming', 'flying' or 'over'.
let flown; // Seconds since the last shot.
let grip; // Where the pointer went down, while it pulls.
start();

function start() {
  world = new World({ version: 1, gravity: xy(0, GRAVITY) });
  [score, stonesLeft, angle, power] = [0, STONES, -0.6, 0.7];
  [state, puffs, grip] = ['aiming', [], null];
  const [a, b] = [xy(-200, GROUND + 20), xy(840, GROUND + 20)];
  world.add('segments', { a, b, radius: 20 });
  for (const [place, floors] of Object.entries(TOWERS)) {
    const x = Number(place);
    for (let floor = 0; floor < floors; floor++) {
      const y = GROUND - 62 * floor;
      addBlock(x - 26, y - 25, 12, 50);
      addBlock(x + 26, y - 25, 12, 50);
      addBlock(x, y - 56, 76, 12);
    }
    addTarget(x, GROUND - 62 * floors - 13);
    if (floors > 1) addTarget(x, GROUND - 13);
  }
}

function addBlock(x, y, width, height) {
  const shapes = [{ type: 'box', width, height }];
  world.add('bodies', { position: xy(x, y), shapes, group: 'block' });
}

function addTarget(x, y) {
  const shapes = [{ type: 'circle', radius: 13 }];
  world.add('bodies', { position: xy(x, y), shapes, group: 'target' });
}

const pull = () => scale(xy(Math.cos(angle), Math.sin(angle)), power);
const pouch = () => subtract(SLING, scale(pull(), STRETCH));

// The preview shoots in a copy of the world, so it can't be wrong.
function shoot(anyWorld) {
  anyWorld.add('bodies', {
    id: 'stone',
    position: pouch(),
    velocity: scale(pull(), FASTEST),
    shapes: [{ type: 'circle', radius: 11 }],
    mass: STONE_MASS,
  });
}

function update(dt) {
  puffs = puffs.filter((puff) => (puff.age += dt) < 0.6);
  if (state === 'over') {
    if (pressed.has('Enter') || pointer.pressed) start();
    return;
  }
  if (state === 'aiming') aim(dt);
  world.step(dt);
  const struck = world.hits
    .filter(({ speed }) => speed > POP)
    .flatMap(({ a, b }) => [a, b])
    .filter(({ kind }) => kind === 'bodies');
  if (struck.length > 0) beep(140, 0.03);
  const gone = [];
  bodies().forEach(({ position, group }, index) => {
    const outside = position.x < -20 || position.x > 660;
    const popped = group === 'target' && struck.some((s) => s.index === index);
    if (outside || popped) gone.push({ kind: 'bodies', index });
    if (group === 'target' && (outside || popped)) {
      score += 100;
      puffs.push({ position, age: 0 });
      beep(660);
    }
  });
  world.removeAll(gone);
  if (state === 'flying') {
    flown += dt;
    // A round thing may roll for ever, so don't wait too long.
    if (flown > 5 || bodies().every(({ asleep }) => asleep)) endTurn();
  }
}

function aim(dt) {
  angle += (keys.has('ArrowDown') - keys.has('ArrowUp')) * 0.7 * dt;
  power += (keys.has('ArrowRight') - keys.has('ArrowLeft')) * 0.5 * dt;
  if (pointer.pressed) grip = xy(pointer.x, pointer.y);
  const drawn = grip ? subtract(grip, pointer) : xy(0, 0);
  const pulling = length(drawn) > 10;
  if (pulling) {
    angle = Math.atan2(drawn.y, drawn.x);
    power = length(drawn) / STRETCH;
  }
  power = Math.max(0.2, Math.min(power, 1));
  if (pressed.has('Space') || (pulling && pointer.released)) {
    shoot(world);
    [state, flown, stonesLeft, grip] = ['flying', 0, stonesLeft - 1, null];
    beep(260);
  }
  if (!pointer.down) grip = null;
}

function endTurn() {
  world.removeAll([{ kind: 'bodies', id: 'stone' }]);
  const won = targets().length === 0;
  if (won) score += 200 * stonesLeft;
  state = won || stonesLeft === 0 ? 'over' : 'aiming';
}

function draw(ctx) {
  function disc({ x, y }, radius, colour) {
    ctx.fillStyle = colour;
    ctx.beginPath();
    ctx.arc(x, y, radius, 0, 2 * Math.PI);
    ctx.fill();
  }
  function line(points, lineWidth, strokeStyle) {
    Object.assign(ctx, { lineWidth, strokeStyle, lineCap: 'round' });
    ctx.beginPath();
    for (const { x, y } of points) ctx.lineTo(x, y);
    ctx.stroke();
  }
  function box(x, y, width, height, colour) {
    ctx.fillStyle = colour;
    ctx.fillRect(x, y, width, height);
  }
  function text(words, x, y, textAlign, fillStyle = INK) {
    const font = '600 23px system-ui, sans-serif';
    Object.assign(ctx, { font, textAlign, fillStyle });
    ctx.fillText(words, x, y);
  }
  box(0, 0, 640, 400, PAPER);
  disc(xy(270, 95), 34, GOLD + '55');
  disc(xy(150, 560), 330, PANEL);
  disc(xy(520, 600), 410, PANEL);
  box(0, GROUND, 640, 50, GREEN);
  const tips = [add(SLING, xy(-14, -4)), add(SLING, xy(14, -4))];
  const fork = add(SLING, xy(0, 36));
  for (const end of [...tips, xy(SLING.x, GROUND - 3)])
    line([fork, end], 8, WOOD);
  line([tips[0], state === 'aiming' ? pouch() : SLING, tips[1]], 3, INK);
  for (const { position, angle, shapes, group } of bodies()) {
    const { width, height, radius } = shapes[0];
    ctx.save();
    ctx.translate(position.x, position.y);
    ctx.rotate(angle);
    if (group === 'block') {
      box(-width / 2, -height / 2, width, height, WOOD);
      box(1 - width / 2, 1 - height / 2, width - 2, height - 2, GOLD);
    } else disc(xy(0, 0), radius, group === 'target' ? GREEN : RED);
    for (const x of group === 'target' ? [-5, 5] : []) {
      disc(xy(x, -2), 4, PAPER);
      disc(xy(x - 1, -2), 2, INK);
    }
    ctx.restore();
  }
  for (const { position, age } of puffs)
    text('+100', position.x, position.y - 60 * age, 'center', GREEN);
  text(`Score ${score}`, 16, 34, 'left');
  for (let i = 0; i < stonesLeft; i++) disc(xy(614 - 26 * i, 26), 10, RED);
  if (state === 'over') {
    const result = targets().length === 0 ? 'You win!' : 'Out of stones.';
    text(`${result} Tap or Enter to replay.`, 320, 383, 'center', PAPER);
  }
  if (state !== 'aiming') return;
  text('Drag back and let go, or arrows and Space', 320, 383, 'center', PAPER);
  disc(pouch(), 11, RED);
  const future = world.clone();
  shoot(future);
  for (let dot = 0; dot < DOTS; dot++) {
    for (let i = 0; i < 3; i++) future.step(1 / 60);
    disc(future.get('bodies', 'stone').position, 3.5 - (2 * dot) / DOTS, RED);
  }
}
