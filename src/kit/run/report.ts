// Everything around the picture, as plain data that the page renders at build time and live alike.
import type { Readout } from '../define/figure.ts';
import type { Banner, GameButton } from '../define/game.ts';
import type { Provenance } from '../share/provenance.ts';
import { fixed, num, pair } from '../text/format.ts';
import { plainText } from '../text/markup.ts';
import {
  controlsOf,
  fieldsOf,
  presetsOf,
  type Control,
  type Field,
  type Named,
  type Preset,
} from './controls.ts';
import type { Run } from './run.ts';
import type { Stage } from './stage.ts';

export interface HandleButton extends Named {
  /** Its place as shares of the picture's width and height, and its size as a share of the width. */
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly held: boolean;
}

export interface Timeline {
  readonly playing: boolean;
  readonly slow: boolean;
  readonly step: number;
  readonly first: number;
  readonly last: number;
  readonly clock: string;
}

export interface GameReport {
  readonly help: string;
  readonly status: readonly Readout[];
  readonly banner: Banner | null;
  readonly buttons: readonly GameButton[];
  readonly sounds: boolean;
  /** It keeps a best score, but someone else began this game. */
  readonly unranked: boolean;
}

export interface Report {
  readonly title: string;
  readonly description: string;
  readonly provenance: Provenance;
  readonly handles: readonly HandleButton[];
  readonly controls: readonly Control[];
  readonly sentence?: string;
  readonly fields: readonly Field[];
  readonly typed: boolean;
  readonly presets: readonly Preset[];
  readonly readouts: readonly Readout[];
  /** For the formulas and listings that follow the figure. */
  readonly values: Readonly<Record<string, string>>;
  readonly timeline: Timeline | null;
  readonly game: GameReport | null;
}

function timelineOf({ player, figure, params }: Run): Timeline | null {
  if (!player) return null;
  const { playback, playing, slow, step } = player;
  const last = playback.length < Infinity ? playback.length : Math.max(playback.head, step);
  const clock =
    figure.simulation?.clock?.(playback.step, playback.state, params) ??
    `${fixed(playback.step * playback.dt, 2)} s`;
  return { playing, slow, step, first: playback.history.first, last, clock };
}

function gameOf(run: Run, { situation }: Stage, best: number): GameReport | null {
  const { game } = run.figure;
  if (!game) return null;
  return {
    help: game.help,
    status: [
      ...game.status(situation),
      ...(game.score ? [{ label: 'Best', value: num(best) }] : []),
    ],
    banner: run.banner(situation),
    buttons: game.buttons?.(situation) ?? [],
    sounds: !!game.sounds,
    unranked: !!game.score && !run.earned && !run.borrowed,
  };
}

/** Given a `description`, keeps it, since a screen reader shouldn't be told of every frame. */
export function reportOf(
  run: Run,
  stage: Stage,
  { best = 0, description = run.figure.describe(stage.situation) } = {},
): Report {
  const { figure, controller } = run;
  const { situation, layout, handles } = stage;
  const controls = controlsOf(run);
  return {
    title: figure.title,
    description,
    provenance: run.provenance,
    handles: handles.map(({ name, label, role, screen, grasp, value }) => ({
      name,
      role,
      label: `${plainText(label)}, at ${typeof value === 'number' ? num(value) : pair(value)}`,
      x: screen.x / layout.width,
      y: screen.y / layout.height,
      size: (2 * grasp) / layout.width,
      held: controller.held.has(name),
    })),
    controls,
    sentence: figure.sentence,
    fields: fieldsOf(run, handles, controls),
    typed: !!figure.typed,
    presets: presetsOf(run),
    readouts: figure.readouts?.(situation) ?? [],
    values: figure.values?.(situation) ?? {},
    timeline: timelineOf(run),
    game: gameOf(run, stage, best),
  };
}
