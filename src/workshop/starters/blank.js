// Your game. Besides plain JavaScript, here is what there is to use:
//   keys, pressed      the keys held, and those that just went down
//   pointer, pointers  the mouse or a finger, and every finger that is down
//   canvas             set its width and height, which start at 640 and 480
//   random(), beep(hertz), console.log(anything)
// The whole library is here too: add, scale, reflect, World and the rest.
const SPEED = 300; // In pixels a second.

let ball = { position: { x: 320, y: 240 }, radius: 20 };

// This runs 60 times a second, and dt is that sixtieth of a second.
function update(dt) {
  const x = keys.has('ArrowRight') - keys.has('ArrowLeft');
  const y = keys.has('ArrowDown') - keys.has('ArrowUp');
  ball.velocity = scale(normalize({ x, y }), SPEED);
  if (pointer.down) ball.velocity = scale(subtract(pointer, ball.position), 8);
  ball.position = add(ball.position, scale(ball.velocity, dt));
  ball = bounceOffWalls(ball, canvas);
}

// This paints each picture. ctx is a canvas's ordinary 2D context.
function draw(ctx) {
  ctx.fillStyle = '#fbf8f2';
  ctx.fillRect(0, 0, canvas.width, canvas.height);
  ctx.fillStyle = '#c8321f';
  ctx.beginPath();
  ctx.arc(ball.position.x, ball.position.y, ball.radius, 0, 2 * Math.PI);
  ctx.fill();
  ctx.fillStyle = '#1f2328';
  ctx.font = '600 24px system-ui, sans-serif';
  ctx.fillText('Use the arrow keys, or press anywhere', 20, 40);
}
