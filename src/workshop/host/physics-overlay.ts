// "Show physics": a World's shapes, velocities and contacts, as lines over the game's picture.
import { add, length, normalize, scale, type Vec2, type World } from '../../physics/index.ts';
import type { WorldHit } from '../../physics/index.ts';
import { outlineOf, placeOutline, type Outline } from '../../physics/rigid/shape.ts';

/** The colours of the figures. Each line has a pale edge, so that it shows on any picture. */
const COLOURS = { mover: '#c8321f', surface: '#1463b8', velocity: '#8f5a00', contact: '#8440b8' };
const EDGE = '#ffffffd9';
/** A velocity is drawn as the way that it goes in this time. */
const ARROW_SECONDS = 0.15;

export interface Stroke extends Outline {
  readonly role: keyof typeof COLOURS;
  /** A sensor, or a body that is asleep. */
  readonly dashed?: boolean;
}

/** `pixel` is the length in the world of one pixel on the screen. */
export function strokesOf(world: World, hits: readonly WorldHit[], pixel: number): Stroke[] {
  const strokes: Stroke[] = [];
  const put = (role: Stroke['role'], points: Vec2[], radius = 0, dashed?: boolean): number =>
    strokes.push({ role, points, radius, dashed });
  function arrow(role: Stroke['role'], from: Vec2, along: Vec2): void {
    if (length(along) < 2 * pixel) return;
    const tip = add(from, along);
    const { x, y } = scale(normalize(along), -Math.min(6 * pixel, length(along) / 2));
    put(role, [from, tip]);
    for (const side of [-0.6, 0.6])
      put(role, [tip, add(tip, { x: x - side * y, y: y + side * x })]);
  }

  const { bounds } = world.settings;
  if (bounds) {
    const offset = { x: bounds.width / 2, y: bounds.height / 2 };
    put('surface', outlineOf({ type: 'box', ...bounds, offset }).points);
  }
  for (const { a, b, radius, sensor } of world.all('segments'))
    put('surface', [a, b], radius, sensor);
  for (const { position, radius, sensor } of world.all('pegs'))
    put('surface', [position], radius, sensor);
  const [balls, joints, bodies] = [world.all('balls'), world.all('joints'), world.all('bodies')];
  for (const { from, to } of world.all('links'))
    put('surface', [joints[from].position, joints[to].position]);
  for (const { position } of joints) put('mover', [position], 2 * pixel);
  for (const { position, radius, hangsFrom } of balls) {
    put('mover', [position], radius);
    if (hangsFrom) put('surface', [hangsFrom, position]);
  }
  for (const { shapes, position, angle, motion, sensor, asleep } of bodies)
    for (const shape of shapes) {
      const { points, radius } = placeOutline(outlineOf(shape), position, angle);
      put(motion === 'free' ? 'mover' : 'surface', points, radius, sensor || asleep);
    }
  for (const { at } of world.all('hinges')) put('surface', [at], 3 * pixel);
  for (const { position, velocity } of [...balls, ...joints, ...bodies])
    arrow('velocity', position, scale(velocity, ARROW_SECONDS));
  for (const { point, normal } of hits) {
    put('contact', [point], 3 * pixel);
    arrow('contact', point, scale(normal, 22 * pixel));
  }
  return strokes;
}

function trace(ctx: CanvasPath, { points, radius }: Outline): void {
  if (radius === 0) {
    for (const { x, y } of points) ctx.lineTo(x, y);
  } else {
    // Only circles and capsules are rounded, and a circle is a capsule with both ends in one place.
    const [a, b = a] = points;
    const across = Math.atan2(b.y - a.y, b.x - a.x) + Math.PI / 2;
    ctx.arc(a.x, a.y, radius, across, across + Math.PI);
    ctx.arc(b.x, b.y, radius, across + Math.PI, across + 2 * Math.PI);
  }
  if (radius > 0 || points.length > 2) ctx.closePath();
}

export function paintStrokes(
  ctx: OffscreenCanvasRenderingContext2D,
  strokes: readonly Stroke[],
  pixel: number,
): void {
  ctx.lineJoin = ctx.lineCap = 'round';
  for (const isEdge of [true, false]) {
    ctx.lineWidth = (isEdge ? 3.5 : 1.5) * pixel;
    for (const stroke of strokes) {
      ctx.strokeStyle = isEdge ? EDGE : COLOURS[stroke.role];
      ctx.setLineDash(stroke.dashed && !isEdge ? [4 * pixel, 4 * pixel] : []);
      ctx.beginPath();
      trace(ctx, stroke);
      ctx.stroke();
    }
  }
}
