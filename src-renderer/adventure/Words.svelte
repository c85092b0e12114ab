<script lang="ts">
  import { paragraphsOf } from '@shared/adventure/paragraphs';
  import Spans from '../ui/Spans.svelte';

  const { text }: { text: string } = $props();
</script>

{#each paragraphsOf(text) as spans, index (index)}<p dir="auto"><Spans {spans} /></p>{/each}

<style>
  p + p {
    margin-top: 0.5em;
  }
</style>
