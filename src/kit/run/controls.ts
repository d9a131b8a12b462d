// Everything around the picture, as plain data that the page renders at build time and live alike.
import type { Vec2 } from '../../physics/math/vector.ts';
import type { Readout } from '../define/figure.ts';
import type { Banner, GameButton } from '../define/game.ts';
import type { RangeParam } from '../define/params.ts';
import { sameValue } from '../define/values.ts';
import type { Role } from '../draw/palette.ts';
import { fixed, num, pair } from '../text/format.ts';
import { plainText } from '../text/markup.ts';
import { paramsInUse } from './handles.ts';
import type { Run } from './run.ts';
import { sliderScale } from './slider-scale.ts';
import type { Stage } from './stage.ts';

interface Named {
  readonly name: string;
  readonly label: string;
  readonly role: Role;
  readonly term?: string;
}

export type Control = Named & { readonly disabled: boolean } & (
    | {
        kind: 'range';
        position: number;
        min: number;
        max: number;
        step: number;
        text: string;
        room: number;
      }
    | { kind: 'toggle'; value: boolean }
    | { kind: 'choice'; value: string; options: Readonly<Record<string, string>> }
  );

export interface HandleButton extends Named {
  /** Its place as shares of the picture's width and height, and its size as a share of the width. */
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

export interface Field extends Named {
  readonly value: Vec2 | number;
}

export interface Timeline {
  readonly playing: boolean;
  readonly slow: boolean;
  readonly step: number;
  readonly first: number;
  readonly last: number;
  readonly clock: string;
}

export interface GameConsole {
  readonly help: string;
  readonly status: readonly Readout[];
  readonly banner: Banner | null;
  readonly buttons: readonly GameButton[];

  readonly sounds: boolean;
}

export interface Console {
  readonly title: string;
  readonly handles: readonly HandleButton[];
  readonly controls: readonly Control[];
  readonly sentence?: string;
  readonly fields: readonly Field[];
  readonly typed: boolean;
  readonly presets: readonly { name: string; label: string; current: boolean }[];
  readonly readouts: readonly Readout[];
  readonly timeline: Timeline | null;
  readonly game: GameConsole | null;
}

function rangeText({ format, step, unit = '' }: RangeParam, value: number): string {
  if (format) return format(value);
  const digits = (String(step).split('.')[1] ?? '').length;
  return fixed(value, digits) + (/^[°%×]|^$/.test(unit) ? unit : ` ${unit}`);
}

function controlsOf(run: Run): Control[] {
  const { figure, params } = run;
  const inUse = paramsInUse(run);
  return Object.entries(figure.params).flatMap(([name, param]): Control[] => {
    if (param.hidden || figure.handles?.[name]) return [];
    const { label, role = 'ink', term } = param;
    const common = { name, label, role, term, disabled: !inUse.includes(name) };
    const value = params[name];
    if (param.kind === 'toggle') return [{ ...common, kind: 'toggle', value: value as boolean }];
    if (param.kind === 'choice')
      return [{ ...common, kind: 'choice', value: value as string, options: param.options }];
    if (param.kind !== 'range') return [];
    const { min, max, step, positionOf } = sliderScale(param);
    const room = Math.max(
      ...[param.min, param.value, param.max].map((sample) => rangeText(param, sample).length),
    );
    return [
      {
        ...common,
        kind: 'range',
        min,
        max,
        step,
        room,
        position: positionOf(value as number),
        text: rangeText(param, value as number),
      },
    ];
  });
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

export function consoleOf(run: Run, { situation, layout, handles }: Stage, best = 0): Console {
  const { figure, params, player } = run;
  const { game } = figure;
  const controls = controlsOf(run);
  const sliders = controls.filter(({ kind, disabled }) => kind === 'range' && !disabled);
  const inThePast = !!player && player.step < player.playback.head;
  return {
    title: figure.title,
    handles: handles.map(({ name, label, role, term, screen, grasp, value }) => ({
      name,
      role,
      term,
      label: `${plainText(label)}, at ${typeof value === 'number' ? num(value) : pair(value)}`,
      x: screen.x / layout.width,
      y: screen.y / layout.height,
      size: (2 * grasp) / layout.width,
    })),
    controls,
    sentence: figure.sentence,
    fields: [
      ...handles.map(({ name, label, role, value }) => ({ name, label, role, value })),
      ...sliders.map(({ name, label, role }) => ({
        name,
        label,
        role,
        value: params[name] as number,
      })),
    ],
    typed: !!figure.typed,
    presets: Object.entries(figure.cases ?? {}).flatMap(([name, { label, params: set = {} }]) =>
      label
        ? [
            {
              name,
              label,
              current: Object.entries(set).every(([key, value]) => sameValue(value, params[key])),
            },
          ]
        : [],
    ),
    readouts: figure.readouts?.(situation) ?? [],
    timeline: timelineOf(run),
    game: game
      ? {
          help: game.help,
          status: [
            ...game.status(situation),
            ...(game.score ? [{ label: 'Best', value: num(best) }] : []),
          ],
          banner: inThePast ? null : game.banner(situation),
          buttons: game.buttons?.(situation) ?? [],

          sounds: !!game.sounds,
        }
      : null,
  };
}
