import { createHash } from 'node:crypto';

/** Every value in it, in order and without the fields' names, so that a rename changes no pin. */
function* valuesIn(value) {
  if (typeof value !== 'object' || value === null) yield value;
  else if (value.toJSON) yield* valuesIn(value.toJSON());
  else for (const field of Object.values(value)) yield* valuesIn(field);
}

/** Numbers count to the last bit, unless `digits` rounds them. */
export function fingerprint(value, digits = undefined) {
  const written = [...valuesIn(value)].map((part) =>
    typeof part === 'number' && digits !== undefined ? Math.round(part * 10 ** digits) : part,
  );
  return createHash('sha256').update(written.join()).digest('hex').slice(0, 16);
}
