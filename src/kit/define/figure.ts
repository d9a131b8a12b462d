import type { Vec2 } from '../../physics/math/vector.ts';
import type { Role } from '../draw/palette.ts';
import type { Drawing, View } from '../draw/shape-types.ts';
import type { Game } from './game.ts';
import type { InParts } from './in-parts.ts';
import type { Input } from './input.ts';
import type { Params, Values } from './params.ts';

export interface Panel {
  readonly view: View;
  /** The view on a phone, where a taller one is usually better. */
  readonly narrow?: View;
  /** Written in the top left corner, so leave room there. */
  readonly title?: string;
}

/** A panel that holds only a plot, given as width ÷ height. */
export function plotPanel(aspect: number, narrowAspect = 1.8): Panel {
  const view = (width: number): View => ({ x: 0, y: 0, width, height: 1 });
  return { view: view(aspect), narrow: view(narrowAspect) };
}

/** A part of the running state that the reader can take hold of, such as a rope's end. */
export interface Grip<V, S> {
  readonly label: string;
  readonly role?: Role;
  readonly panel?: string;
  /** Null while there is nothing to hold. */
  at(state: S, params: V): Vec2 | null;
}

export interface Simulation<V, S, U> {
  /** The seconds on the reader's clock that one step takes. */
  readonly dt: number | ((params: NoInfer<V>) => number);
  /** The state is plain data, typed arrays, and objects with `clone()` and `byteLength`. */
  init(params: V, seed: number): S;
  /** Changes the state in place. */
  step(state: S, params: V, input: Input, uses: U): void;
  /** The length of a run. Without it, the run goes on until `done`, or for ever. */
  readonly steps?: number | ((params: NoInfer<V>) => number);
  /** Stops the clock: the run is over, or has come to rest. */
  done?(state: S, params: V): boolean;
  /** The step to open at, so that the still already makes the point. */
  readonly opening?: number;
  /** Starts once the reader can see it, unless they prefer reduced motion. */
  readonly autoplay?: boolean;
  readonly loop?: boolean;
  /** Every field named `position` glides between steps. Set false to show whole steps only. */
  readonly smooth?: boolean;
  /** Reports the pointer in `input`. Outside a game a finger still scrolls the page. */
  readonly pointer?: boolean;
  readonly grips?: Readonly<Record<string, Grip<V, S>>>;
  /** What the timeline shows in place of seconds. Spread one from `clock.ts`, which gives both. */
  clock?(step: number, state: S, params: V): string;
  /** The same reading as the first columns of the CSV. */
  clockColumns?(step: number): Readonly<Record<string, number>>;
}

/** How a param's handle differs from a free point. Given to a range, it makes a handle for it. */
export interface HandleRule<V, T> {
  /** Where the handle is, if not at the value itself. */
  at?(params: V): Vec2;
  /** The value for a handle dragged to `position`: the place for a constraint. */
  from?(position: Vec2, params: V): T;
  /** The world radius within which a press takes hold of it, for something large like a balloon. */
  reach?(params: V): number;
  readonly panel?: string;
}

/** A further handle for a param that has a handle or a slider already, as in a second panel. */
export interface Twin<V, T> extends HandleRule<V, T> {
  readonly label: string;
}

/** A state that a phrase in the prose, or a button, can call up. */
export interface Case<V> {
  /** Gives it a button under the figure. */
  readonly label?: string;
  /** Params left out keep the reader's values. */
  readonly params?: Partial<V>;
  readonly step?: number;
  readonly play?: boolean;
}

export interface Readout {
  readonly label: string;
  readonly value: string;
  readonly role?: Role;
  readonly term?: string;
}

export interface DrawContext {
  readonly narrow: boolean;
  /** The reader prefers reduced motion: leave out sparks and shakes. */
  readonly calm: boolean;
  /** World units to a screen pixel, in the first panel. */
  readonly pixel: number;
  /** What the first panel shows. */
  readonly view: View;
}

export interface Camera {
  readonly center: Vec2;
  readonly zoom?: number;
}

/** What everything after `measure` is given: the params, the measurements and the state. */
export type Situation<V, S, M> = Omit<V, keyof M> & M & { readonly state: S };

export interface FigureDefinition<P extends Params, S, M, U> extends Partial<Omit<Panel, 'title'>> {
  /** A short name, for screen readers, slides and exports. */
  readonly title: string;
  /** In place of `view`: side by side on a wide screen and stacked on a phone, unless arranged. */
  readonly panels?: Readonly<Record<string, Panel>>;
  readonly arrange?: 'row' | 'column';
  readonly params: P;
  /** Physics that an exercise may replace with the reader's own. */
  readonly uses?: U;
  readonly handles?: { readonly [K in keyof P]?: HandleRule<Values<P>, P[K]['value']> };
  readonly twins?: { readonly [K in keyof P]?: readonly Twin<Values<P>, P[K]['value']>[] };
  /** The params whose control or handle is out of use for now. */
  without?(params: Values<P>): readonly (keyof P | false)[];
  readonly cases?: Readonly<Record<string, Case<Values<NoInfer<P>>>>>;
  /** Slow work that `init` or `measure` needs, which is done before the figure wakes. */
  readonly prepare?: InParts<unknown>;
  readonly simulation?: Simulation<Values<P>, S, U>;
  measure?(params: Values<P>, state: S, uses: U): M;
  camera?(situation: Situation<Values<P>, S, M>, narrow: boolean): Camera;
  draw(situation: Situation<Values<P>, S, M>, context: DrawContext): Drawing;
  /** The present state in a sentence or two, for a screen reader. The kit adds the controls. */
  describe(situation: Situation<Values<P>, S, M>): string;
  /** Numbers shown under the picture. Keep the same ones in every state. */
  readouts?(situation: Situation<Values<P>, S, M>): readonly Readout[];
  /** Text for `\live{figure.name}` in formulas, and for notes in code listings. */
  values?(situation: Situation<Values<P>, S, M>): Readonly<Record<string, string>>;
  /** A simulation's row of the CSV, by headings such as 'x (px)'. Only a count has no unit. */
  record?(situation: Situation<Values<P>, S, M>): Readonly<Record<string, number>>;
  /** Shows the typed fields from the start. */
  readonly typed?: boolean;
  /** Sets the toggles as the words of a sentence: 'A {balloon} hits a {band}.' */
  readonly sentence?: string;
  readonly game?: Game<Values<P>, Situation<Values<P>, S, M>>;
}

/** A figure as the kit sees it, whatever its own types. */
export type Figure = FigureDefinition<Params, unknown, object, unknown>;
export type AnySituation = Situation<Values, unknown, object>;

/** A figure that remembers its own types, for the exercises that are set on it. */
export interface TypedFigure<V, Sc> extends Figure {
  readonly types?: { readonly params: V; readonly situation: Sc };
}

/** Types flow downwards, so write params, uses, simulation and measure before what reads them. */
export function defineFigure<
  P extends Params,
  S = undefined,
  M extends object = object,
  U = undefined,
>(definition: FigureDefinition<P, S, M, U>): TypedFigure<Values<P>, Situation<Values<P>, S, M>> {
  return definition as unknown as Figure;
}
