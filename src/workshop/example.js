// Keep the ball off the walls and the floor.
const world = new World({
  version: 1,
  gravity: { x: 0, y: 600 },
  bounds: { width: 640, height: 480 },
});
const position = { x: 320, y: 100 };
world.add('balls', { id: 'ball', position, radius: 20 });
let score = 0;

function update(dt) {
  if (pressed.has('Space') || pointer.pressed) {
    const velocity = { x: random() * 80 - 40, y: -300 };
    world.set('balls', 'ball', { velocity });
    score += 1;
    beep(440);
  }
  world.step(dt);
  if (world.hits.length > 0) score = 0;
}

function draw(ctx) {
  ctx.fillStyle = 'ivory';
  ctx.fillRect(0, 0, canvas.width, canvas.height);
  const { x, y } = world.get('balls', 'ball').position;
  ctx.fillStyle = 'tomato';
  ctx.beginPath();
  ctx.arc(x, y, 20, 0, 2 * Math.PI);
  ctx.fill();
  ctx.font = '24px sans-serif';
  ctx.fillText(`Score ${score}`, 20, 40);
}
