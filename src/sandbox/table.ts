// The sandbox as a whole. Pointers, keys and panels send it actions, and the page shows its report.
import { closestPointOnBox, type Box } from '../physics/geometry/box.ts';
import { add, subtract, type Vec2 } from '../physics/math/vector.ts';
import type { FullScene, Scene, SceneSettings } from '../physics/scene/types.ts';
import { framing, panned, zoomed, type TableCamera } from './camera.ts';
import { Gestures, type Hand } from './gestures.ts';
import type { Pick } from './picking.ts';
import { tableFigure } from './table-figure.ts';
import type { Tool } from './tools.ts';
import { Workbench, type Material } from './workbench.ts';

/** Places are in the world. `slack` is how near counts as on something. */
export type TableAction =
  | { type: 'tool'; tool: Tool }
  | { type: 'snap'; on: boolean }
  | { type: 'press' | 'move' | 'release'; at: Vec2; slack: number }
  /** The keyboard's cursor, which the view follows. */
  | { type: 'moveCursor'; by: Vec2; view: Box }
  | { type: 'useCursor'; slack: number }
  | { type: 'leave' | 'cancel' | 'delete' | 'undo' | 'redo' | 'fit' }
  | { type: 'pan'; by: Vec2 }
  | { type: 'zoom'; factor: number; about?: Vec2 }
  | { type: 'setItem'; item: Pick; changes: object }
  | { type: 'configure'; changes: SceneSettings }
  | { type: 'setMaterial'; name: keyof Material; value: number }
  | { type: 'load'; scene: Scene }
  | { type: 'replace'; scene: Scene; earlier?: Scene };

export interface TableReport {
  readonly tool: Tool;
  readonly snap: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly scene: FullScene;
  readonly material: Material;
  /** The selection, with its fields at the moment that is showing. */
  readonly selected: (Pick & { readonly fields: object }) | null;
}

export class Table {
  readonly bench: Workbench;
  private readonly gestures: Gestures;
  private view: TableCamera;

  constructor(scene: Scene) {
    this.bench = new Workbench(scene, (bench) => tableFigure(bench, this));
    this.gestures = new Gestures(this.bench);
    this.view = framing(this.bench.scene);
  }

  get camera(): TableCamera {
    return this.view;
  }

  get hand(): Hand {
    return this.gestures.hand;
  }

  /** Whether a press has hold of something, or is placing it. */
  get pressing(): boolean {
    return this.gestures.pressing;
  }

  report(): TableReport {
    const { bench } = this;
    const { world, scene, material, canRedo } = bench;
    const { tool, snap } = this.hand;
    const picked = bench.selectedIn(world);
    const selected = picked && { ...picked, fields: world.get(picked.kind, picked.index) };
    return { tool, snap, canUndo: !!bench.earlier, canRedo, scene, material, selected };
  }

  /** Throws a SceneError, and changes nothing, if the scene would be one that can't be used. */
  act(action: TableAction): void {
    const { bench, gestures } = this;
    switch (action.type) {
      case 'tool':
        return gestures.change({ tool: action.tool, anchor: null });
      case 'snap':
        return gestures.change({ snap: action.on });
      case 'press':
        gestures.change({ byKeyboard: false });
        return gestures.press(action.at, action.slack);
      case 'move':
        return gestures.move(action.at, action.slack);
      case 'release':
        return gestures.release(action.at, action.slack);
      case 'moveCursor':
        return this.moveCursor(action.by, action.view);
      case 'useCursor':
        return this.useCursor(action.slack);
      case 'leave':
        return gestures.change({ cursor: null });
      case 'cancel':
        return gestures.cancel();
      case 'delete':
        gestures.cancel();
        return bench.removeSelected();
      case 'undo':
      case 'redo':
        gestures.cancel();
        return bench[action.type]();
      case 'fit':
        return void (this.view = framing(bench.scene));
      case 'pan':
        return void (this.view = panned(this.view, action.by));
      case 'zoom':
        return void (this.view = zoomed(this.view, action.factor, action.about));
      case 'setItem':
        return bench.edit((world) =>
          world.set(action.item.kind, action.item.index, action.changes),
        );
      case 'configure':
        return bench.edit((world) => world.configure(action.changes));
      case 'setMaterial':
        return bench.setMaterial(action.name, action.value);
      case 'load':
      case 'replace':
        if (action.type === 'load') bench.load(action.scene);
        else bench.replace(action.scene, action.earlier);
        gestures.cancel();
        return this.act({ type: 'fit' });
    }
  }

  private moveCursor(by: Vec2, view: Box): void {
    const at = add(this.hand.cursor ?? this.view.center, by);
    this.view = panned(this.view, subtract(at, closestPointOnBox(at, view)));
    this.gestures.change({ byKeyboard: true });
    this.gestures.move(at, 0);
  }

  /** With Select, one Enter picks a thing up and the next puts it down. */
  private useCursor(slack: number): void {
    const { gestures } = this;
    const at = this.hand.cursor ?? this.view.center;
    gestures.change({ byKeyboard: true });
    if (gestures.pressing) return gestures.release(at, slack);
    gestures.press(at, slack);
    if (this.hand.tool !== 'select') gestures.release(at, slack);
  }
}
