import { flushSync, mount } from 'svelte';
import type { LiveFigure } from '../../browser/live-figure.ts';
import { consoleOf } from '../../kit/console.ts';
import { stageOf } from '../../kit/stage.ts';
import Fields from './Fields.svelte';

export function showFields(live: LiveFigure, target: HTMLElement): void {
  const props = $state({
    fields: consoleOf(live.run, stageOf(live.run.settle())).fields,
    enter: live.type.bind(live),
  });
  live.watchers.add(({ console }) => {
    props.fields = console?.fields ?? [];
  });
  target.replaceChildren();
  mount(Fields, { target, props });
  flushSync();
}
