<script lang="ts">
  let { label, checked = $bindable() }: { label: string; checked: boolean } = $props();
</script>

<label><input type="checkbox" bind:checked />{label}</label>

<style>
  label {
    display: inline-flex;
    align-items: center;
    gap: 0.35rem;
    min-height: 1.6rem;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
</style>
