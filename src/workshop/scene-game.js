const [PAPER, PANEL, INK] = ['#fbf8f2', '#f3eee3', '#1f2328'];
const [RED, BLUE, GREEN, GOLD] = ['#c8321f', '#1463b8', '#0a7558', '#f2b84b'];
const xy = (x, y) => ({ x, y });

let world = new World(SCENE);
let held = null; // What the pointer is dragging.
const { middle, zoom } = fit();

function update(dt) {
  if (pressed.has('KeyR')) [world, held] = [new World(SCENE), null];
  const fromMiddle = subtract(pointer, xy(canvas.width / 2, canvas.height / 2));
  const hand = add(middle, scale(fromMiddle, 1 / zoom));
  if (pointer.pressed) held = thingAt(hand);
  if (held && pointer.down) world.drag(held.kind, held.index, hand);
  else if (held) {
    world.release();
    held = null;
  }
  world.step(dt);
  // Your rules go here. world.hits lists what has just hit what.
}

function thingAt(point) {
  const loose = ({ kind, index }) =>
    kind === 'balls' ||
    (kind === 'bodies' && world.get(kind, index).motion === 'free');
  let found = world.at(point).find(loose);
  if (found) return found;
  // Something small may be picked up from a little way off.
  let nearest = 30 / zoom;
  for (const kind of ['balls', 'joints']) {
    world.all(kind).forEach(({ position, pinned }, index) => {
      const gap = length(subtract(position, point));
      if (!pinned && gap < nearest) [found, nearest] = [{ kind, index }, gap];
    });
  }
  return found;
}

// Every solid thing is some corners, made thicker by a radius.
function outlines() {
  const list = [];
  for (const { a, b, radius, sensor } of world.all('segments'))
    list.push({ corners: [a, b], radius, colour: BLUE, sensor });
  for (const { position, radius, sensor } of world.all('pegs'))
    list.push({ corners: [position], radius, colour: BLUE, sensor });
  for (const { position, angle, shapes, motion, sensor } of world.all(
    'bodies',
  )) {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const place = ({ x, y }) =>
      add(position, xy(x * cos - y * sin, x * sin + y * cos));
    const colour = motion === 'free' ? GOLD : BLUE;
    for (const shape of shapes) {
      const corners = cornersOf(shape).map(place);
      list.push({ corners, radius: shape.radius ?? 0, colour, sensor });
    }
  }
  for (const { position, radius } of world.all('balls'))
    list.push({ corners: [position], radius, colour: RED });
  for (const { position, pinned } of world.all('joints'))
    list.push({ corners: [position], radius: 0, colour: pinned ? INK : GREEN });
  return list;
}

function cornersOf({ type, a, b, points, width, height, offset = xy(0, 0) }) {
  if (type === 'circle') return [offset];
  if (type === 'capsule') return [a, b];
  if (type === 'polygon') return points;
  const [x, y] = [width / 2, height / 2];
  return [xy(-x, -y), xy(x, -y), xy(x, y), xy(-x, y)].map((p) =>
    add(p, offset),
  );
}

// Finds the view that shows the walls, or else everything in the scene.
function fit() {
  const { bounds } = world.settings;
  const seen = bounds
    ? [xy(0, 0), xy(bounds.width, bounds.height)]
    : outlines().flatMap(({ corners, radius: r }) =>
        corners.flatMap((p) => [add(p, xy(r, r)), add(p, xy(-r, -r))]),
      );
  for (const { hangsFrom: p, stringLength: r } of bounds
    ? []
    : world.all('balls'))
    if (p) seen.push(add(p, xy(r, r)), add(p, xy(-r, 0)));
  if (seen.length === 0) seen.push(xy(0, 0));
  const [low, high] = [Math.min, Math.max].map((pick) =>
    seen.reduce((a, b) => xy(pick(a.x, b.x), pick(a.y, b.y))),
  );
  const size = subtract(high, low);
  const span = Math.max(size.x / canvas.width, size.y / canvas.height) || 1;
  return {
    middle: scale(add(low, high), 0.5),
    zoom: (bounds ? 0.96 : 0.8) / span,
  };
}

function draw(ctx) {
  const onScreen = (p) =>
    add(
      scale(subtract(p, middle), zoom),
      xy(canvas.width / 2, canvas.height / 2),
    );
  // The thickness is in the screen's pixels.
  function paint(corners, thickness, colour) {
    const places = corners.map(onScreen);
    Object.assign(ctx, { fillStyle: colour, strokeStyle: colour });
    Object.assign(ctx, { lineWidth: thickness, lineJoin: 'round' });
    ctx.beginPath();
    if (places.length === 1)
      ctx.arc(places[0].x, places[0].y, thickness / 2, 0, 2 * Math.PI);
    else for (const { x, y } of places) ctx.lineTo(x, y);
    ctx.closePath();
    ctx.fill();
    if (places.length > 1) ctx.stroke();
  }
  const { bounds } = world.settings;
  ctx.fillStyle = bounds ? PANEL : PAPER;
  ctx.fillRect(0, 0, canvas.width, canvas.height);
  if (bounds) {
    const offset = xy(bounds.width / 2, bounds.height / 2);
    paint(cornersOf({ ...bounds, offset }), 1, PAPER);
  }
  const joints = world.all('joints');
  for (const { from, to } of world.all('links'))
    paint([joints[from].position, joints[to].position], 2, BLUE);
  for (const { position, hangsFrom } of world.all('balls'))
    if (hangsFrom) paint([hangsFrom, position], 1.5, INK);
  for (const { corners, radius, colour, sensor } of outlines()) {
    const thickness = Math.max(2 * radius * zoom, corners.length > 2 ? 0.1 : 4);
    if (colour === GOLD && !sensor) paint(corners, thickness + 2, INK);
    paint(corners, thickness, sensor ? GREEN + '44' : colour);
  }
  for (const { at } of world.all('hinges')) paint([at], 6, INK);
  Object.assign(ctx, {
    fillStyle: INK,
    font: '600 23px system-ui, sans-serif',
  });
  ctx.fillText('Drag things. R starts again.', 22, 40);
}
