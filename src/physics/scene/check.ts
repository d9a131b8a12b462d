// Checks a scene against the format and fills in its defaults. Nothing is silently ignored.
import { distance, type Vec2 } from '../math/vector.ts';
import { FORMAT, SCENE_VERSION, type Fields, type Rule } from './format.ts';
import type { FullItems, FullScene, ItemKind } from './types.ts';

/** A scene that can't be used. The message names the cause and the place. */
export class SceneError extends Error {
  override name = 'SceneError';
}

function refuse(place: string, fault: string): never {
  throw new SceneError(`${place || 'The scene'} ${fault}`);
}

function shown(value: unknown): string {
  if (typeof value === 'string') return `the text ${JSON.stringify(value.slice(0, 30))}`;
  if (typeof value !== 'object' || value === null) return String(value);
  return Array.isArray(value) ? 'a list' : 'an object';
}

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++)
      next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + Number(a[i] !== b[j])));
    row = next;
  }
  return row[b.length];
}

function refuseField(place: string, name: string, known: string[]): never {
  const typed = name.slice(0, 40);
  const gap = (other: string): number => editDistance(typed.toLowerCase(), other.toLowerCase());
  const nearest = known.reduce((best, other) => (gap(other) < gap(best) ? other : best));
  const hint =
    gap(nearest) <= Math.max(2, nearest.length * 0.6)
      ? `Did you mean "${nearest}"?`
      : `The known ones are ${known.join(', ')}.`;
  return refuse(place + JSON.stringify(typed).slice(1, -1), `is not a known field. ${hint}`);
}

export function checkFields(
  value: unknown,
  fields: Fields,
  place: string,
): Record<string, unknown> {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    refuse(place, `must be an object in { }, not ${shown(value)}`);
  }
  const prefix = place && `${place}.`;
  for (const name in value)
    if (!Object.hasOwn(fields, name)) refuseField(prefix, name, Object.keys(fields));
  const result: Record<string, unknown> = {};
  for (const name in fields) {
    const rule = fields[name];
    const { [name]: given = rule.default } = value as Record<string, unknown>;
    if (given !== undefined) result[name] = checkValue(given, rule, prefix + name);
    else if (rule.required) refuse(prefix + name, 'is missing');
  }
  return result;
}

function checkValue(value: unknown, rule: Rule, place: string): unknown {
  const must = (what: string): never => refuse(place, `must be ${what}, not ${shown(value)}`);
  switch (rule.type) {
    case 'object':
      return checkFields(value, rule.fields, place);
    case 'array':
      if (!Array.isArray(value)) return must('a list in [ ]');
      if (value.length > rule.most)
        refuse(place, `has ${value.length} items, and the limit is ${rule.most}`);
      return Array.from(value, (item, index) =>
        checkFields(item, rule.fields, `${place}[${index}]`),
      );
    case 'boolean':
      return typeof value === 'boolean' ? value : must('true or false');
    case 'string':
      return typeof value === 'string' && value.length <= rule.most
        ? value
        : must(`text of at most ${rule.most} characters`);
    default:
      if (typeof value !== 'number' || !Number.isFinite(value)) return must('a finite number');
      if (rule.type === 'integer' && !Number.isInteger(value)) must('a whole number');
      if (rule.above && value <= 0) must('above 0');
      if (value < rule.min) must(`at least ${rule.min}`);
      if (value > rule.max) must(`at most ${rule.max}`);
      // JSON can't hold −0, so a saved scene would differ from the one that ran.
      return value + 0;
  }
}

/** What the format alone can't say: fields that depend on others. */
export function relate(
  kind: ItemKind,
  item: FullItems[ItemKind],
  place: string,
  joints: number,
  jointAt: (index: number) => Vec2,
): void {
  if (kind === 'links') {
    const link = item as FullItems['links'];
    for (const end of ['from', 'to'] as const) {
      if (link[end] < joints) continue;
      refuse(
        `${place}.${end}`,
        `is ${link[end]}, but ${joints ? `the joints are numbered 0 to ${joints - 1}` : 'there are no joints'}`,
      );
    }
    if (link.from === link.to) refuse(place, `joins joint ${link.to} to itself`);
    link.length ??= distance(jointAt(link.from), jointAt(link.to));
  } else if (kind === 'balls') {
    const ball = item as FullItems['balls'];
    if (ball.hangsFrom) ball.stringLength ??= distance(ball.position, ball.hangsFrom);
    else if (ball.stringLength !== undefined) refuse(`${place}.stringLength`, 'needs hangsFrom');
  }
}

export function checkScene(value: unknown): FullScene {
  const { version } = (value ?? {}) as { version?: unknown };
  // First, since a newer file may well have fields that this version doesn't know.
  if (Number.isInteger(version) && Number(version) > SCENE_VERSION) {
    refuse(
      'version',
      `is ${version}, which is newer than this Carom reads (${SCENE_VERSION}): update Carom`,
    );
  }
  const scene = checkFields(value, FORMAT.scene, '') as unknown as FullScene;
  const jointAt = (index: number): Vec2 => scene.joints[index].position;
  for (const kind of ['balls', 'links'] as const) {
    scene[kind].forEach((item, index) =>
      relate(kind, item, `${kind}[${index}]`, scene.joints.length, jointAt),
    );
  }
  return scene;
}
