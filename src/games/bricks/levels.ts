import type { Box } from '../../physics/geometry/box.ts';

export interface Brick extends Box {
  /** Its letter in the level's plan, in lower case. */
  readonly tint: string;
  readonly strength: number;
  hitsLeft: number;
}

const [WIDTH, HEIGHT, TOP] = [36, 20, 48];

/** Blue, teal, gold, rose and violet take one hit, their capitals two, and # three. */
export const LEVELS = [
  {
    name: 'Rainbow',
    plan: `
      ....rrrrr....
      ..rrgggggrr..
      .rggtttttggr.
      rggtt...ttggr
      rgtt.....ttgr
      BBB.......BBB`,
  },
  {
    name: 'Balloon',
    plan: `
      .....rgr.....
      ....rrgrr....
      ...rrgggrr...
      ...rrgggrr.bb
      ...rrgggrr...
      bb..rrgrr....
      .....rgr.....
      .....V.V..bbb
      .bbb.V.V.....
      .....GGG.....`,
  },
  {
    name: 'Angelfish',
    plan: `
      ......tt....b
      .....ttt.....
      v...gBggB..b.
      vv.ggBggBg...
      .vVggBggB#g..
      .vVggBggBggr.
      vv.ggBggBgg..
      v...gBggBg...
      .....ttt.....
      ......tt.....`,
  },
  {
    name: 'Butterfly',
    plan: `
      .vv..g.g..vv.
      vvvv..#..vvvv
      vGGvv.#.vvGGv
      vGGvvv#vvvGGv
      .vvvvv#vvvvv.
      ...rrr#rrr...
      ..rTrr#rrTr..
      ..rTr.#.rTr..
      ...r.....r...`,
  },
  {
    name: 'Castle',
    plan: `
      ......rr.....
      ......#......
      .r...vvv...r.
      vvv..BgB..vvv
      BgB..BBB..BgB
      BBB.b.b.b.BBB
      BgBbbbbbbbBgB
      BBBbb###bbBBB
      BBBbb#.#bbBBB
      ttttt...ttttt`,
  },
  {
    name: 'Bridge',
    plan: `
      ..#.......#..
      .rRr.....rRr.
      r.R.r...r.R.r
      ..R..rrr..R..
      ..R...r...R..
      GGGGGGGGGGGGG
      ..#.......#..
      ..#.......#..
      bb#bbbbbbb#bb
      TTTTTTTTTTTTT`,
  },
];

/** The boxes meet with no gaps, so a row is one flat face. The mortar is only drawn. */
export function bricksOf(level: number): Brick[] {
  const rows = LEVELS[level].plan.trim().split(/\s+/);
  return rows.flatMap((letters, row) =>
    [...letters].flatMap((letter, column) => {
      if (letter === '.') return [];
      const tint = letter.toLowerCase();
      const strength = letter === '#' ? 3 : letter === tint ? 1 : 2;
      const box = { x: column * WIDTH, y: TOP + row * HEIGHT, width: WIDTH, height: HEIGHT };
      return [{ ...box, tint, strength, hitsLeft: strength }];
    }),
  );
}
