import { clamp, lerp } from '../../physics/math/scalar.ts';

/** Every colour on the site, as [light, dark]. One colour means one thing. */
const COLOURS = {
  page: ['#fbf8f2', '#15181d'],
  panel: ['#f3eee3', '#1e232a'],
  ink: ['#1f2328', '#e9e6df'],
  muted: ['#626871', '#a3a9b3'],
  ball: ['#c8321f', '#ff8a73'],
  surface: ['#1463b8', '#74b6ff'],
  measure: ['#0a7558', '#4fd1a5'],
  velocity: ['#8f5a00', '#f2b84b'],
  normal: ['#8440b8', '#cf9cff'],
  // Scenery: these carry no meaning, and are never used for text.
  shine: ['#ffffff', '#ffffff'],
  shadow: ['#3a2a12', '#000000'],
  wood: ['#d9bc8c', '#a88b62'],
  sky: ['#cfe3f2', '#18283f'],
  cloud: ['#ffffff', '#3b4b66'],
  grass: ['#9dbb7c', '#3f5f48'],
  rock: ['#c4b49a', '#3a3a40'],
  water: ['#8fbcd9', '#1f4463'],
} as const;

export type Role = keyof typeof COLOURS;
export type Theme = 'light' | 'dark';

/** A role, or a blend of two. */
export type Paint = Role | { readonly from: Role; readonly to: Role; readonly share: number };

/** The roles that prose and formulas may colour a term with. */
export const TERM_ROLES = ['ball', 'surface', 'measure', 'velocity', 'normal', 'muted', 'ink'];

export function mix(from: Role, to: Role, share: number): Paint {
  return { from, to, share: clamp(share, 0, 1) };
}

export function colourOf(paint: Paint, theme: Theme): string {
  if (typeof paint === 'string') return COLOURS[paint][theme === 'dark' ? 1 : 0];
  const channel = (role: Role, at: number): number =>
    parseInt(colourOf(role, theme).slice(at, at + 2), 16);
  const blend = (at: number): string =>
    Math.round(lerp(channel(paint.from, at), channel(paint.to, at), paint.share))
      .toString(16)
      .padStart(2, '0');
  return `#${blend(1)}${blend(3)}${blend(5)}`;
}

/** The paint as CSS that follows the page's theme. */
export function cssColour(paint: Paint): string {
  if (typeof paint === 'string') return `var(--${paint})`;
  return `color-mix(in srgb,var(--${paint.to}) ${Math.round(paint.share * 100)}%,var(--${paint.from}))`;
}

export function cssVariables(theme: Theme): string {
  const roles = Object.keys(COLOURS) as Role[];
  return (
    roles.map((role) => `--${role}:${colourOf(role, theme)};`).join('') + `color-scheme:${theme};`
  );
}
