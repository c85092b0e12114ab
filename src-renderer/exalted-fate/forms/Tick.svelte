<script lang="ts">
  let { label, hint, checked = $bindable() }: { label: string; hint?: string; checked: boolean } = $props();
</script>

<label>
  <input type="checkbox" bind:checked /><span>
    {label}
    {#if hint}<span class="hint">{hint}</span>{/if}
  </span>
</label>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 0.45rem;
    min-height: 1.5rem;
    cursor: pointer;
  }
</style>
