<!-- A range input that a finger can also scroll the page from. -->
<script lang="ts">
  interface Props {
    name?: string;
    min: number;
    max: number;
    step?: number | 'any';
    value: number;
    disabled?: boolean;
    'aria-label': string;
    'aria-valuetext': string;
    slide: (value: number) => void;
  }
  let {
    name,
    min,
    max,
    step,
    value,
    disabled,
    'aria-label': label,
    'aria-valuetext': valueText,
    slide,
  }: Props = $props();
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
  {name}
  {min}
  {max}
  {step}
  {value}
  {disabled}
  aria-label={label}
  aria-valuetext={valueText}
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
