<script lang="ts">
  let { label, hint, checked = $bindable() }: { label: string; hint?: string; checked: boolean } = $props();
</script>

<label>
  <input type="checkbox" bind:checked /><span>
    {label}
    {#if hint}<span class="fine-print">{hint}</span>{/if}
  </span>
</label>

<style>
  label {
    display: inline-flex;
    align-items: center;
    gap: 0.4rem;
    min-height: 1.6rem;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  .fine-print {
    display: block;
    margin-bottom: 0.2rem;
  }
</style>
