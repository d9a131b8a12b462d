// One box of a type diagram: a picture and a name, with the type's properties beneath.
import {
  arrow,
  balloon,
  band,
  label,
  line,
  local,
  peg,
  rectangle,
  type Box,
  type Drawing,
  type Role,
} from '../../../kit/index.ts';
import { vec, ZERO } from '../../../physics/math/vector.ts';

const HEADER = 50;
const ROW = 26;

/** Each fits a circle of radius 1. */
export const ICONS = {
  balloon: (role: Role): Drawing => balloon(vec(0, -0.25), 0.75, { role, sway: 0.2 }),
  band: [
    band(vec(-0.8, 0.5), vec(0.8, -0.5)),
    peg(vec(-0.8, 0.5), 0.22),
    peg(vec(0.8, -0.5), 0.22),
  ],
  bentBand: [
    band(vec(-0.8, 0.5), vec(0, -0.5)),
    band(vec(0, -0.5), vec(0.8, 0.5)),
    [vec(-0.8, 0.5), vec(0, -0.5), vec(0.8, 0.5)].map((end) => peg(end, 0.22)),
  ],
  peg: peg(ZERO, 0.55),
  vector: arrow(vec(-0.8, 0.6), vec(0.8, -0.6), { role: 'ink' }),
};

export interface Card {
  readonly box: Box;
  readonly name: string;
  readonly role: Role;
  readonly term: string;
  readonly icon: Drawing;
  /** Each property's name, and what kind of thing it holds. */
  readonly rows: readonly (readonly [string, string])[];
  /** Drawn as an outline that waits to be filled. */
  readonly missing?: boolean;
}

export function rowMiddle(box: Box, index: number): number {
  return box.y + HEADER + 6 + (index + 0.5) * ROW;
}

export function cardBox(x: number, y: number, width: number, rows: number): Box {
  return { x, y, width, height: HEADER + 12 + rows * ROW };
}

export function rowHighlight(box: Box, index: number, role: Role): Drawing {
  return rectangle(
    { x: box.x + 5, y: rowMiddle(box, index) - 11.5, width: box.width - 10, height: 23 },
    { role, corner: 6, fill: 0.16, width: 0 },
  );
}

export function typeCard({ box, name, role, term, icon, rows, missing }: Card): Drawing {
  const [left, right, top] = [box.x, box.x + box.width, box.y];
  const text = { fixed: true, bare: true, gap: 0, side: 'right' } as const;
  return [
    missing
      ? [
          rectangle(box, {
            role: 'muted',
            corner: 12,
            width: 1,
            dash: 'dashed',
            term,
            opacity: 0.7,
          }),
          label(vec(left + box.width / 2, top + (rows.length ? HEADER : box.height) / 2), '?', {
            ...text,
            side: 'center',
            role: 'muted',
            size: 22,
          }),
        ]
      : [
          rectangle(box, { role, corner: 12, width: 1.5, fill: 1, fillRole: 'page', term }),
          line(vec(left, top + HEADER), vec(right, top + HEADER), {
            role,
            width: 1,
            opacity: 0.35,
          }),
          local(vec(left + 29, top + HEADER / 2), 17, icon),
          label(vec(left + 56, top + HEADER / 2), name, { ...text, role, size: 17, bold: true }),
        ],
    rows.map(([property, kind], index) => [
      label(vec(left + 12, rowMiddle(box, index)), property, text),
      label(vec(right - 12, rowMiddle(box, index)), kind, {
        ...text,
        side: 'left',
        role: 'muted',
        size: 13,
      }),
    ]),
  ];
}
