// The sliders, switches, typed fields and case buttons that a figure's params give it.
import type { Vec2 } from '../../physics/math/vector.ts';
import type { RangeParam } from '../define/params.ts';
import { sameValue } from '../define/values.ts';
import type { Role } from '../draw/palette.ts';
import { fixed } from '../text/format.ts';
import { paramsInUse, type Handle } from './handles.ts';
import type { Run } from './run.ts';
import { sliderScale } from './slider-scale.ts';

export interface Named {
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

export interface Field extends Named {
  readonly value: Vec2 | number;
}

/** A case that has a button. */
export interface Preset {
  readonly name: string;
  readonly label: string;
  readonly current: boolean;
}

function rangeText({ format, step, unit = '' }: RangeParam, value: number): string {
  if (format) return format(value);
  const digits = (String(step).split('.')[1] ?? '').length;
  return fixed(value, digits) + (/^[°%×]|^$/.test(unit) ? unit : ` ${unit}`);
}

export function controlsOf(run: Run): Control[] {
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

/** Screen readers take the arrow keys, so every handle can be typed, as can every slider. */
export function fieldsOf(
  { params }: Run,
  handles: readonly Handle[],
  controls: Control[],
): Field[] {
  const sliders = controls
    .filter(({ kind, disabled }) => kind === 'range' && !disabled)
    .map((slider) => ({ ...slider, value: params[slider.name] as number }));
  return [...handles.filter(({ twin }) => !twin), ...sliders].map(
    ({ name, label, role, value }) => ({
      name,
      label,
      role,
      value,
    }),
  );
}

export function presetsOf({ figure, params }: Run): Preset[] {
  return Object.entries(figure.cases ?? {}).flatMap(([name, { label, params: set = {} }]) => {
    const current = Object.entries(set).every(([key, value]) => sameValue(value, params[key]));
    return label ? [{ name, label, current }] : [];
  });
}
