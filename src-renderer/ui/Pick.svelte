<script lang="ts" generics="Value">
  interface Props {
    label: string;
    choices: readonly { value: Value; label: string }[];
    value: Value;
    /** The choices speak for themselves, so only a screen reader is given the label. */
    bare?: boolean;
  }

  let { label, choices, value = $bindable(), bare = false }: Props = $props();
</script>

<label class="labelled">
  {#if !bare}<span>{label}</span>{/if}
  <select class={['field', { bare }]} aria-label={label} bind:value>
    {#each choices as choice (choice.value)}<option value={choice.value}>{choice.label}</option>{/each}
  </select>
</label>

<style>
  .bare {
    max-width: 12rem;
    padding-left: 0.35rem;
    field-sizing: content;
  }
</style>
