// The library's functions that an exercise has the reader write. A test holds this to the exercises.

export interface OwnFunction {
  readonly name: string;
  readonly exercise: string;
  /** What the exercise lets them call. */
  readonly given: readonly string[];
  /** Code that returns `yours` with the library's defaults and results, where those ask for more. */
  readonly adapter?: string;
}

/** Each comes after any that it is given. */
export const OWN_FUNCTIONS: readonly OwnFunction[] = [
  { name: 'touches', exercise: 'modelling/write-it', given: ['distanceToSegment'] },
  {
    name: 'normalize',
    exercise: 'vectors/write-normalize',
    given: ['length', 'scale'],
    adapter: 'return (v, fallback = { x: 0, y: 0 }) => yours(v, fallback);',
  },
  {
    name: 'distanceToLine',
    exercise: 'distance-to-a-line/write-it',
    given: ['subtract', 'cross', 'length', 'distance'],
  },
  {
    name: 'closestPointOnSegment',
    exercise: 'distance-to-a-segment/write-it',
    given: ['add', 'subtract', 'scale', 'dot', 'clamp'],
  },
  {
    name: 'reflect',
    exercise: 'reflection/write-reflect',
    given: ['add', 'subtract', 'scale', 'dot'],
    adapter: 'return (v, normal, restitution = 1) => yours(v, normal, restitution);',
  },
  {
    name: 'bounceOffSegment',
    exercise: 'reflection/free-the-balloon',
    given: [
      'add',
      'subtract',
      'scale',
      'dot',
      'distance',
      'closestPointOnSegment',
      'contactNormal',
      'reflect',
    ],
    adapter: `// The ball keeps anything else that the game has stored on it.
return (ball, a, b, e = 1) => ({ ...ball, ...yours(ball, a, b, e) });`,
  },
  {
    name: 'bounceOffWalls',
    exercise: 'paddle-hits/ball-in-a-box',
    given: ['clamp'],
    adapter: `// The exercise had no restitution, so a bounce is slowed here.
return (ball, { width, height }, restitution = 1) => {
  const after = yours(ball, { width, height });
  const [x, y] = ['x', 'y'].map((axis) => {
    const speed = after.velocity[axis];
    return speed * ball.velocity[axis] < 0 ? speed * restitution : speed;
  });
  return { ...ball, ...after, velocity: { x, y } };
};`,
  },
  { name: 'hitsPaddle', exercise: 'paddle-hits/five-checks', given: [] },
  {
    name: 'paddleAngle',
    exercise: 'paddle-angles/write-it',
    given: ['clamp'],
    adapter: 'return (offset, height, most = Math.PI / 4) => yours(offset, height, most);',
  },
  { name: 'arcTilt', exercise: 'curved-paddles/write-it', given: ['clamp'] },
  { name: 'closestPointOnBox', exercise: 'bricks/write-it', given: ['clamp'] },
  { name: 'verletStep', exercise: 'verlet/write-it', given: ['add', 'subtract', 'scale'] },
  {
    name: 'solveLink',
    exercise: 'constraints/write-it',
    given: ['subtract', 'distance', 'normalize', 'advance'],
  },
  {
    name: 'collideBalls',
    exercise: 'many-bodies/write-it',
    given: ['vec', 'subtract', 'dot', 'length', 'normalize', 'advance', 'impulseBetween'],
    adapter: `// Each ball keeps anything else that the game has stored on it.
return (a, b, restitution = 1) => {
  const [newA, newB] = yours(a, b, restitution);
  return [{ ...a, ...newA }, { ...b, ...newB }];
};`,
  },
];

/** What exercises give and the library doesn't export. A test holds each to its twin in the core. */
export const HELPERS: Readonly<Record<string, string>> = {
  vec: 'const vec = (x, y) => ({ x, y });',
  clamp: 'const clamp = (value, low, high) => Math.max(low, Math.min(value, high));',
  distance: 'const distance = (a, b) => Carom.length(Carom.subtract(a, b));',
  advance: 'const advance = (p, v, time) => Carom.add(p, Carom.scale(v, time));',
  impulseBetween: `const impulseBetween = (closing, inverseA, inverseB, e = 1) =>
  ((1 + e) * closing) / (inverseA + inverseB);`,
  contactNormal: `const contactNormal = (p, velocity, a, b) => {
  const { closestPointOnSegment, dot, length } = Carom;
  const { normalize, scale, subtract } = Carom;
  const away = subtract(p, closestPointOnSegment(p, a, b));
  if (length(away) > 1e-9) return normalize(away);
  // Dead on the segment, take the side that p came from.
  const back = normalize(scale(velocity, -1), { x: 0, y: -1 });
  const side = normalize({ x: a.y - b.y, y: b.x - a.x }, back);
  return dot(side, velocity) > 0 ? scale(side, -1) : side;
};`,
};
