<!-- A browser remembers that an `import()` failed, so only a reload can try it again. -->
<script lang="ts">
  let { what }: { what: string } = $props();
</script>

<p class="notice with-button" role="alert">
  <span>
    {what} couldn’t be fetched.
    {navigator.onLine
      ? 'The connection failed, or Carom has been updated since this page was opened.'
      : 'You are offline.'}
  </span>
  <button type="button" class="chip" onclick={() => location.reload()}>Reload</button>
</p>
