import type { Bounds } from '../collision/walls.ts';
import type { Vec2 } from '../math/vector.ts';
import type { Shape } from '../rigid/shape.ts';

/** What any item may carry. */
export interface Tags {
  /** Unique in its list. It serves wherever an index does, and never shifts. */
  id?: string;
  /** Any JSON, kept and handed back. */
  data?: unknown;
  /** Two things pass through each other if either ignores the other's group. */
  group?: string;
  ignores?: readonly string[];
}

export interface SceneBall extends Tags {
  position: Vec2;
  radius: number;
  velocity?: Vec2;
  mass?: number;
  restitution?: number;
  /** The fixed point of a string that the ball swings on. */
  hangsFrom?: Vec2;
  /** By default, the ball's distance from `hangsFrom`. */
  stringLength?: number;
  /** In px/s², against its motion, down to a dead stop. */
  braking?: number;
}

export interface SceneSurface extends Tags {
  /** From 0 to 2. If given, it is used in place of the mover's own. */
  restitution?: number;
  /** Felt by bodies only. 0.6 by default. */
  friction?: number;
  /** A sensor reports what comes and goes, and stops nothing. */
  sensor?: boolean;
}

export interface SceneSegment extends SceneSurface {
  a: Vec2;
  b: Vec2;
  radius?: number;
}

export interface ScenePeg extends SceneSurface {
  position: Vec2;
  radius: number;
}

export interface SceneJoint extends Tags {
  position: Vec2;
  velocity?: Vec2;
  mass?: number;
  pinned?: boolean;
}

export interface SceneLink extends Tags {
  /** Joints, by index or id. */
  from: number | string;
  to: number | string;
  /** By default, the distance between its joints. */
  length?: number;
  /** Pixels of stretch for each unit of force. 0 is rigid. */
  compliance?: number;
  /** The stretch or squeeze, as a share of its length, past which it breaks. Never by default. */
  breakingStrain?: number;
  /** Whether balls hit it. True by default. */
  solid?: boolean;
}

export interface SceneBody extends Tags {
  /** Of the origin that its shapes are given about. */
  position: Vec2;
  /** One or more, of even density. */
  shapes: readonly Shape[];
  /** In radians, clockwise on screen. */
  angle?: number;
  /** Of its centre of mass. */
  velocity?: Vec2;
  spin?: number;
  /** A driven body keeps its velocity and spin whatever it meets. */
  motion?: 'free' | 'driven' | 'fixed';
  mass?: number;
  friction?: number;
  /** Up to 1 for a free body. A driven or fixed one's is a surface's. */
  restitution?: number;
  sensor?: boolean;
  asleep?: boolean;
  /** The seconds for which it has been still. */
  restedFor?: number;
}

export interface SceneHinge extends Tags {
  /** Bodies, by index or id. With no `to`, it is pinned to the ground. */
  from: number | string;
  to?: number | string;
  /** In the world, as the bodies are placed. */
  at: Vec2;
  /** Turns `from`, relative to `to`. */
  motor?: { speed: number; torque: number };
  /** On the turn of `from` relative to `to`, from the angle as placed. */
  limits?: { min: number; max: number };
  /** Written by `toScene`, so that a saved world goes on exactly. */
  memory?: number[];
}

/** Written by `toScene`, so that a saved world goes on exactly. */
export interface SceneMemory {
  touches?: number[];
  visits?: number[];
}

export interface SceneItems {
  balls: SceneBall;
  segments: SceneSegment;
  pegs: ScenePeg;
  joints: SceneJoint;
  links: SceneLink;
  bodies: SceneBody;
  hinges: SceneHinge;
}

export type ItemKind = keyof SceneItems;
/** The lists that a `BasicWorld` runs, and that every saved scene has. */
export type BasicKind = Exclude<ItemKind, 'bodies' | 'hinges'>;

export interface SceneSettings {
  gravity?: Vec2;
  /** Four walls. Without them, space is open. */
  bounds?: Bounds;
  ballsCollide?: boolean;
  /** The share of velocity lost each second. */
  damping?: number;
  /** How many pieces a step is cut into for links and piles. More is stiffer and slower. */
  substeps?: number;
  /** Whether bodies at rest may sleep. True by default. */
  sleep?: boolean;
}

/** A world at one moment, in pixels and seconds, with y down. */
export interface Scene extends SceneSettings {
  version: 1;
  /** For editors, which find the JSON Schema by it. It isn't kept. */
  $schema?: string;
  title?: string;
  balls?: SceneBall[];
  segments?: SceneSegment[];
  pegs?: ScenePeg[];
  joints?: SceneJoint[];
  links?: SceneLink[];
  bodies?: SceneBody[];
  hinges?: SceneHinge[];
  memory?: SceneMemory;
}

type Filled<T, Optional extends keyof T = never> = Required<Omit<T, Optional>> & Pick<T, Optional>;

/** Items as they come back, with their defaults filled in. */
export interface FullItems {
  balls: Filled<SceneBall, keyof Tags | 'hangsFrom' | 'stringLength' | 'braking'>;
  segments: Filled<SceneSegment, keyof SceneSurface>;
  pegs: ScenePeg;
  joints: Filled<SceneJoint, keyof Tags>;
  links: Filled<SceneLink, keyof Tags | 'breakingStrain'> & { from: number; to: number };
  bodies: Filled<SceneBody, keyof Tags | 'restitution' | 'asleep' | 'restedFor'>;
  hinges: SceneHinge & { from: number; to?: number };
}

export type FullSettings = Filled<SceneSettings, 'bounds' | 'sleep'>;

export type FullScene = FullSettings &
  Pick<Scene, 'version' | 'title' | 'memory'> & { [K in BasicKind]: FullItems[K][] } & {
    bodies?: FullItems['bodies'][];
    hinges?: FullItems['hinges'][];
  };
