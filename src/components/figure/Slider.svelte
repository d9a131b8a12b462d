<!-- A range input that a finger can also scroll the page from. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends HTMLInputAttributes {
    min: number;
    max: number;
    value: number;
    slide: (value: number) => void;
  }
  let { min, max, value, slide, ...rest }: Props = $props();
  const SLIDING_PIXELS = 6;
  /** A touch that may yet be a scroll, and the value that it would set if it isn't. */
  let undecided: { x: number; y: number; wanted?: number } | null = null;

  function oninput({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (!undecided) return slide(input.valueAsNumber);
    undecided.wanted = input.valueAsNumber;
    input.valueAsNumber = value;
  }

  function decide(): void {
    const wanted = undecided?.wanted;
    undecided = null;
    if (wanted !== undefined) slide(wanted);
  }

  function onpointermove({ clientX, clientY }: PointerEvent): void {
    if (!undecided) return;
    const across = Math.abs(clientX - undecided.x);
    if (across > SLIDING_PIXELS && across > Math.abs(clientY - undecided.y)) decide();
  }
</script>

<input
  type="range"
  {min}
  {max}
  {...rest}
  {value}
  autocomplete="off"
  style:--filled={(value - min) / (max - min)}
  {oninput}
  {onpointermove}
  onpointerdown={({ pointerType, clientX: x, clientY: y }) =>
    (undecided = pointerType === 'touch' ? { x, y } : null)}
  onpointerup={decide}
  onkeydown={() => (undecided = null)}
  ontouchend={() => (undecided = null)}
/>
