// The address of each starter's card picture, 640 × 400. `npm run starter-pictures` paints them.
import type { StarterName } from './index.ts';

const files = import.meta.glob<string>('./pictures/*.webp', {
  eager: true,
  query: '?url&no-inline',
  import: 'default',
});

export const PICTURES = Object.fromEntries(
  Object.entries(files).map(([path, address]) => [path.replace(/^.*\/|\.webp$/g, ''), address]),
) as Record<StarterName, string>;
