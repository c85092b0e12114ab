<script lang="ts">
  import type { Snippet } from 'svelte';
  import IconButton from '../../ui/IconButton.svelte';

  interface Props {
    name: string;
    /** Flavour, beside the name. */
    quirk?: string;
    about?: string;
    ontake?: () => void;
    onedit?: () => void;
    onremove?: () => void;
    children?: Snippet;
  }

  const { name, quirk, about, ontake, onedit, onremove, children }: Props = $props();
</script>

<div class="entry">
  <p>
    <bdi><b>{name}</b></bdi>
    {#if quirk}<i class="hint">{quirk}</i>{/if}
    {#if about}<small class="fine-print">{about}</small>{/if}
  </p>
  {@render children?.()}
  {#if ontake}<button class="button small" aria-label="Take {name}" onclick={ontake}>Take</button>{/if}
  {#if onedit}<IconButton icon="pen" label="Change {name}" title="Change" onclick={onedit} />{/if}
  {#if onremove}<IconButton icon="bin" label="Remove {name}" title="Remove" onclick={onremove} />{/if}
</div>

<style>
  .entry {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }
  p {
    flex: 1;
    min-width: 0;
    line-height: 1.3;
  }
  i {
    font: italic 0.98rem var(--prose-font);
  }
  small {
    display: block;
  }
</style>
