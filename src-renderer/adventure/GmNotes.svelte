<script lang="ts">
  import Words from './Words.svelte';

  const { text, label = 'For the GM' }: { text: string; label?: string } = $props();
</script>

{#if text}
  <div class="notes">
    <p class="heading">{label}</p>
    <Words {text} />
  </div>
{/if}

<style>
  .notes {
    padding: 0.5rem 0.7rem;
    border: 1px dashed var(--edge);
    border-radius: var(--radius);
  }
  .heading {
    margin-bottom: 0.15rem;
  }
</style>
