// The sandbox as a figure, which gives it the kit's canvas, playback and rewind.
import { roundPoint } from '../kit/define/values.ts';
import { worldBalls, worldJoints, worldLinks, worldSurfaces } from '../kit/draw/world-shapes.ts';
import {
  arrow,
  capsule,
  count,
  defineFigure,
  ghost,
  grid,
  label,
  line,
  niceStep,
  num,
  pair,
  panel,
  rectangle,
  spot,
  toggle,
  type DrawContext,
  type Drawing,
  type Figure,
} from '../kit/index.ts';
import { advance, vec } from '../physics/math/vector.ts';
import { ITEM_KINDS } from '../physics/scene/format.ts';
import { totalsOf } from '../physics/world/totals.ts';
import type { World } from '../physics/world/world.ts';
import { NARROW_TABLE_VIEW, TABLE_VIEW, type TableCamera } from './camera.ts';
import type { Hand } from './gestures.ts';
import { normals, occupiedCells, plots, trails, velocities } from './overlays.ts';
import { ITEM_NAMES, outlineOf } from './picking.ts';
import { DT, startTable, stepTable } from './simulation.ts';
import { ARROW_SECONDS, GRID } from './tools.ts';
import type { Workbench } from './workbench.ts';

const PLOTS = {
  view: { x: 0, y: 0, width: 4.6, height: 1 },
  narrow: { x: 0, y: 0, width: 2.2, height: 1 },
};
const FULL_STRAIN = 0.05;
const MOST_BODIES_RECORDED = 20;

function toolPreview({ tool, cursor, anchor, snap }: Hand): Drawing {
  if (!cursor) return null;
  const [a, b] = [anchor ?? cursor, cursor].map((point) => roundPoint(point, snap ? GRID : 1));
  const faint = { role: 'surface', dash: 'dashed' } as const;
  const box = {
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    width: Math.abs(a.x - b.x),
    height: Math.abs(a.y - b.y),
  };
  return [
    tool === 'ball' && ghost(b, 14, { role: 'ball' }),
    anchor &&
      (tool === 'throw'
        ? arrow(a, b, { role: 'velocity' })
        : tool === 'cloth'
          ? rectangle(box, { ...faint, fill: 0.08 })
          : line(a, b, faint)),
    anchor && spot(a, { role: 'surface', size: 3.5 }),
    spot(b, { size: 5, fill: 0, width: 1.5 }),
  ];
}

function selectionMark(bench: Workbench, world: World, { pixel }: DrawContext): Drawing {
  const picked = bench.selectedIn(world);
  if (!picked) return null;
  const { a, b, radius } = outlineOf(world, picked);
  const velocity = picked.kind === 'balls' && world.get('balls', picked.index).velocity;
  return [
    capsule(a, b, radius + 6 * pixel, { width: 1.5, dash: 'dashed' }),
    velocity && arrow(a, advance(a, velocity, ARROW_SECONDS), { role: 'velocity' }),
  ];
}

export function tableFigure(
  bench: Workbench,
  table: { readonly hand: Hand; readonly camera: TableCamera },
): Figure {
  const overlay = (
    name: string,
    role: 'velocity' | 'normal' | 'ball' | 'measure',
  ): ReturnType<typeof toggle> => toggle(false, { label: name, role, effect: 'view' });
  return defineFigure({
    title: 'The sandbox',
    panels: { table: { view: TABLE_VIEW, narrow: NARROW_TABLE_VIEW }, plots: PLOTS },
    arrange: 'column',
    params: {
      velocities: overlay('Velocities', 'velocity'),
      normals: overlay('Normals', 'normal'),
      trails: overlay('Trails', 'ball'),
      strain: overlay('Strain', 'normal'),
      cells: overlay('Grid cells', 'measure'),
    },
    simulation: {
      dt: DT,
      smooth: false,
      init: () => startTable(bench.scene),
      step: (state, _params, input) => stepTable(state, input),
    },
    camera: () => table.camera,
    draw({ state, ...show }, context) {
      const { world } = state;
      const { bounds } = world.settings;
      const { width } = context.narrow ? PLOTS.narrow : PLOTS.view;
      const jointSize = world.count('joints') > 80 ? 0 : 3.5 * context.pixel;
      return [
        bounds &&
          rectangle(
            { x: 0, y: 0, ...bounds },
            { role: 'surface', fillRole: 'page', fill: 0.6, width: 2 },
          ),
        (table.hand.snap || !bounds) &&
          grid(GRID * Math.max(1, niceStep((context.pixel * 8) / GRID))),
        show.cells && occupiedCells(world),
        show.trails && trails(state),
        worldLinks(world, {
          fullStrain: show.strain ? FULL_STRAIN : undefined,
          width: jointSize ? 2.5 : 1.5,
        }),
        worldSurfaces(world),
        worldJoints(world, jointSize, 6 * context.pixel),
        worldBalls(world),
        show.velocities && velocities(world),
        show.normals && normals(state, context.pixel),
        selectionMark(bench, world, context),
        toolPreview(table.hand),
        show.strain &&
          label(context.view, 'thin purple: stretched · thick amber: squeezed', {
            side: 'right',
            offset: vec(8, 12),
            size: 12,
            role: 'muted',
            fixed: true,
          }),
        panel(
          'plots',
          plots(
            state,
            [0, 1].map((half) => ({ x: (half * width) / 2, y: 0, width: width / 2, height: 1 })),
          ),
        ),
      ];
    },
    describe({ state: { world } }) {
      const contents = ITEM_KINDS.filter((kind) => world.count(kind)).map((kind) =>
        count(world.count(kind), ITEM_NAMES[kind]),
      );
      const picked = bench.selectedIn(world);
      const { cursor, byKeyboard } = table.hand;
      return [
        `The table holds ${contents.join(', ') || 'nothing yet'}, with a total energy of ${num(totalsOf(world).energy, 0)}.`,
        picked && `Selected: ${ITEM_NAMES[picked.kind]} ${picked.index}.`,
        cursor && byKeyboard && `The cursor is at ${pair(cursor, 0)}.`,
      ]
        .filter(Boolean)
        .join(' ');
    },
    record({ state: { world } }) {
      const { momentum, ...energies } = totalsOf(world);
      const bodies = (['balls', 'joints'] as const).flatMap((kind) =>
        Array.from({ length: Math.min(MOST_BODIES_RECORDED, world.count(kind)) }, (_, index) => {
          const { position, velocity } = world.get(kind, index);
          return Object.entries({ ...position, vx: velocity.x, vy: velocity.y }).map(
            ([part, value]) => [`${ITEM_NAMES[kind]} ${index} ${part}`, value],
          );
        }),
      );
      return {
        ...energies,
        'momentum x': momentum.x,
        'momentum y': momentum.y,
        ...Object.fromEntries(bodies.flat()),
      };
    },
  });
}
