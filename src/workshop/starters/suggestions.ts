/** A change to try: the idea, a line of the starter, and what to write in its place. */
export interface Suggestion {
  readonly idea: string;
  readonly find: string;
  readonly write: string;
}

const change = (idea: string, find: string, ...lines: string[]): Suggestion => ({
  idea,
  find,
  write: lines.join('\n'),
});

/** Keeps the line, and adds more below it. */
const extend = (idea: string, find: string, ...lines: string[]): Suggestion =>
  change(idea, find, find, ...lines);

/** Each starter's three run from a number to a new rule. */
export const SUGGESTIONS = {
  blank: [
    change('Make the keys twice as fast.', 'const SPEED = 300;', 'const SPEED = 600;'),
    extend(
      'Add a wind that always blows to the right.',
      'ball.position = add(ball.position, scale(ball.velocity, dt));',
      'ball.position.x += 60 * dt;',
    ),
    extend(
      'Add a rule: the ball grows each time it reaches the top, and starts again lower down.',
      'ball = bounceOffWalls(ball, canvas);',
      'if (ball.position.y < ball.radius + 10) {',
      '  ball.radius = Math.min(ball.radius + 10, 100);',
      '  ball.position = { x: 640 * random(), y: 360 };',
      '  beep(660);',
      '}',
    ),
  ],
  breakout: [
    change('Build a taller wall.', 'const ROWS = 5;', 'const ROWS = 8;'),
    change(
      'Leave out every other brick, like a chessboard.',
      'bricks.push({ x, y, width: 54, height: 22, row });',
      'if ((row + column) % 2 === 0)',
      '  bricks.push({ x, y, width: 54, height: 22, row });',
    ),
    extend(
      'Add a rule: each brick from the top row shrinks your paddle.',
      'score += 10 * (ROWS - brick.row);',
      'if (brick.row === 0) paddle.width *= 0.9;',
    ),
  ],
  pong: [
    change(
      'Make the computer faster. Can you still win?',
      'const COMPUTER_SPEED = 190;',
      'const COMPUTER_SPEED = 300;',
    ),
    extend(
      'Turn on gravity, so that every shot curves.',
      'function moveBall(dt) {',
      '  ball.velocity.y += 250 * dt;',
    ),
    extend(
      'Add a rule: whoever wins a point gets a shorter paddle.',
      'paddle.score += 1;',
      'paddle.height *= 0.8;',
    ),
  ],
  golf: [
    change('Turn the grass to ice.', 'const GRASS = 150;', 'const GRASS = 50;'),
    extend(
      'Design a new first hole. This one has a wall across the way.',
      'const HOLES = [',
      '  { par: 3, tee: [100, 220], cup: [540, 220],',
      '    walls: [[320, 130, 320, 310]] },',
    ),
    extend(
      'Add a rule: stopping in the sand costs a stroke.',
      '} else if (all.every(({ velocity }) => length(velocity) === 0)) {',
      '  if (inSand(ball)) [strokes, total] = [strokes + 1, total + 1];',
    ),
  ],
  pool: [
    change('Rack up fifteen balls.', 'const ROWS = 4;', 'const ROWS = 5;'),
    extend(
      'Make the cue ball three times as heavy. The same push now moves it more slowly.',
      "addBall('cue', spot);",
      "world.set('balls', 'cue', { mass: 3 * world.get('balls', 'cue').mass });",
    ),
    extend(
      'Add a rule: each ball that you sink wins back a miss.',
      'sunk += 1;',
      'missesLeft += 1;',
    ),
  ],
  pinball: [
    change('Make the bumpers kick harder.', 'const KICK = 260;', 'const KICK = 420;'),
    extend(
      'Add a small bumper of your own.',
      "flipper('right', xy(275, 558), -1);",
      "world.add('pegs', { id: 'mine', position: xy(90, 300), radius: 18 });",
    ),
    extend(
      'Add a rule: lighting all three lanes wins an extra ball.',
      'bonus += 1;',
      'ballsLeft += 1;',
    ),
  ],
  slingshot: [
    change('Throw much heavier stones.', 'const STONE_MASS = 4;', 'const STONE_MASS = 20;'),
    change(
      'Build a fourth tower, two floors high.',
      'const TOWERS = { 380: 1, 480: 3, 580: 2 };',
      'const TOWERS = { 280: 2, 380: 1, 480: 3, 580: 2 };',
    ),
    extend(
      'Add a rule: a tap or Enter in mid-flight makes the stone dive.',
      'flown += dt;',
      "const dive = pressed.has('Enter') || pointer.pressed;",
      "if (dive && world.indexOf('bodies', 'stone') >= 0)",
      "  world.set('bodies', 'stone', { velocity: xy(0, 800) });",
    ),
  ],
} satisfies Record<string, readonly Suggestion[]>;
