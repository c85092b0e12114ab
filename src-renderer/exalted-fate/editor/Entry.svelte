<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../../ui/Icon.svelte';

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
    {#if about}<small class="hint">{about}</small>{/if}
  </p>
  {@render children?.()}
  {#if ontake}<button class="button small" aria-label="Take {name}" onclick={ontake}>Take</button>{/if}
  {#if onedit}<button class="button plain icon" aria-label="Change {name}" title="Change" onclick={onedit}>
      <Icon name="pen" />
    </button>{/if}
  {#if onremove}<button
      class="button plain icon"
      aria-label="Remove {name}"
      title="Remove"
      onclick={onremove}
    >
      <Icon name="bin" />
    </button>{/if}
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
    font-size: 0.76rem;
  }
</style>
