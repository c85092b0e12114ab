<script lang="ts">
  /** Ends a list that holds some of its members back. */
  let { more, all = $bindable() }: { more: number; all: boolean } = $props();
</script>

{#if more > 0 || all}
  <button class="button plain small" aria-expanded={all} onclick={() => (all = !all)}>
    {all ? 'Show fewer' : `Show ${more} more`}
  </button>
{/if}
