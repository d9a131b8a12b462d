import type { Bounds } from '../collision/walls.ts';
import type { Vec2 } from '../math/vector.ts';

export interface SceneBall {
  position: Vec2;
  radius: number;
  velocity?: Vec2;
  mass?: number;
  restitution?: number;
  /** The fixed point of a string that the ball swings on. */
  hangsFrom?: Vec2;
  /** By default, the ball's distance from `hangsFrom`. */
  stringLength?: number;
}

export interface SceneSegment {
  a: Vec2;
  b: Vec2;
  radius?: number;
}

export interface ScenePeg {
  position: Vec2;
  radius: number;
}

export interface SceneJoint {
  position: Vec2;
  velocity?: Vec2;
  mass?: number;
  pinned?: boolean;
}

export interface SceneLink {
  from: number;
  to: number;
  /** By default, the distance between its joints. */
  length?: number;
  /** Pixels of stretch for each unit of force. 0 is rigid. */
  compliance?: number;
  /** The stretch or squeeze, as a share of its length, past which it breaks. Never by default. */
  breakingStrain?: number;
  /** Whether balls hit it. True by default. */
  solid?: boolean;
}

export interface SceneItems {
  balls: SceneBall;
  segments: SceneSegment;
  pegs: ScenePeg;
  joints: SceneJoint;
  links: SceneLink;
}

export type ItemKind = keyof SceneItems;

export interface SceneSettings {
  gravity?: Vec2;
  /** Four walls. Without them, space is open. */
  bounds?: Bounds;
  ballsCollide?: boolean;
  /** The share of velocity lost each second. */
  damping?: number;
  /** How many pieces a step is cut into for links and piles. More is stiffer and slower. */
  substeps?: number;
}

/** A world at one moment, in pixels and seconds, with y down. */
export interface Scene extends SceneSettings {
  version: 1;
  title?: string;
  balls?: SceneBall[];
  segments?: SceneSegment[];
  pegs?: ScenePeg[];
  joints?: SceneJoint[];
  links?: SceneLink[];
}

type Filled<T, Optional extends keyof T = never> = Required<Omit<T, Optional>> & Pick<T, Optional>;

/** Items as they come back, with their defaults filled in. */
export interface FullItems {
  balls: Filled<SceneBall, 'hangsFrom' | 'stringLength'>;
  segments: Filled<SceneSegment>;
  pegs: ScenePeg;
  joints: Filled<SceneJoint>;
  links: Filled<SceneLink, 'breakingStrain'>;
}

export type FullSettings = Filled<SceneSettings, 'bounds'>;

export type FullScene = FullSettings &
  Pick<Scene, 'version' | 'title'> & { [K in ItemKind]: FullItems[K][] };
