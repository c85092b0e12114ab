<script lang="ts">
  import type { Span } from '@shared/journal';

  const { spans }: { spans: Span[] } = $props();
</script>

{#each spans as span, index (index)}{#if typeof span === 'string'}{span}{:else if 'strong' in span}<b>
      {span.strong}
    </b>{:else if 'emphasis' in span}<i>{span.emphasis}</i>{:else}<bdi>{span.name}</bdi>{/if}{/each}
