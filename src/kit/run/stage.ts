// A run at one width: its layout, its handles on the screen, and its picture.
import { closestPointOnBox } from '../../physics/geometry/box.ts';
import type { Vec2 } from '../../physics/math/vector.ts';
import type { AnySituation } from '../define/figure.ts';
import type { View } from '../draw/shape-types.ts';
import { compose, type ComposeOptions } from '../render/compose.ts';
import {
  centerOf,
  frameNamed,
  grow,
  layOut,
  NARROW,
  pixelsPerUnit,
  throughCamera,
  toScreen,
  WIDE,
  type Layout,
} from '../render/layout.ts';
import type { Picture } from '../render/marks.ts';
import { handlesOf, type Handle } from './handles.ts';
import type { Run } from './run.ts';

export interface PlacedHandle extends Handle {
  readonly screen: Vec2;
  /** The radius within which a press takes hold of it, in pixels. */
  readonly grasp: number;
}

export interface StageOptions extends Omit<ComposeOptions, 'handles'> {
  readonly narrow?: boolean;
  readonly width?: number;
  readonly calm?: boolean;
}

export interface Stage {
  readonly situation: AnySituation;
  readonly layout: Layout;
  readonly handles: readonly PlacedHandle[];
  readonly picture: Picture;
}

/** Pixels that a handle keeps from the edge of its frame. */
export const HANDLE_MARGIN = 16;

/** A link made on a wide screen can put a point outside the narrow view, so zoom out to it. */
function showing(view: View, points: readonly Vec2[]): View {
  const center = centerOf(view);
  const furthest = Math.max(
    0,
    ...points.flatMap(({ x, y }) => [
      (2 * Math.abs(x - center.x)) / view.width,
      (2 * Math.abs(y - center.y)) / view.height,
    ]),
  );
  return furthest > 1.001 ? throughCamera(view, { center, zoom: 0.88 / furthest }) : view;
}

/** With `held`, keeps that layout, so that the world can't shift under a drag. */
export function stageOf(run: Run, options: StageOptions = {}, held?: Layout): Stage {
  const { figure } = run;
  const { narrow = false, width = narrow ? NARROW : WIDE, calm = false } = options;
  const situation = run.situation();
  const loose = handlesOf(run);
  const layout =
    (!figure.camera && held) ||
    layOut(figure, width, narrow, (view, name, index) => {
      if (index === 0 && figure.camera)
        return throughCamera(view, figure.camera(situation, narrow));
      const here = loose.filter(
        ({ free, panel }) => free && (panel ? panel === name : index === 0),
      );
      return showing(
        view,
        here.map(({ at }) => at),
      );
    });
  const handles = loose.map((handle): PlacedHandle => {
    const { matrix, box } = frameNamed(layout, handle.panel);
    const screen = closestPointOnBox(toScreen(matrix, handle.at), grow(box, -HANDLE_MARGIN / 2));
    return { ...handle, screen, grasp: handle.reach * pixelsPerUnit(matrix) };
  });
  const { view, matrix } = layout.frames[0];
  const drawing = figure.draw(situation, { narrow, calm, view, pixel: 1 / pixelsPerUnit(matrix) });
  const picture = compose(drawing, layout, {
    ...options,
    handles: handles.map(({ screen }) => screen),
  });
  return { situation, layout, handles, picture };
}
