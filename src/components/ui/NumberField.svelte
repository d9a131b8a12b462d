<script lang="ts">
  let { label, value, enter }: { label: string; value: number; enter: (value: number) => void } =
    $props();
  // What is being typed stays put, even while the figure moves.
  let draft = $state<string | null>(null);

  function commit(input: HTMLInputElement): void {
    const valid = Number.isFinite(input.valueAsNumber);
    input.setCustomValidity(valid ? '' : 'Type a number, such as 2.5 or -3.');
    if (!valid) return void input.reportValidity();
    enter(input.valueAsNumber);
    draft = null;
  }
</script>

<input
  type="number"
  step="any"
  autocomplete="off"
  aria-label={label}
  value={draft ?? String(value)}
  oninput={(event) => (draft = event.currentTarget.value)}
  onchange={(event) => commit(event.currentTarget)}
  onblur={(event) => {
    draft = null;
    event.currentTarget.setCustomValidity('');
  }}
/>
