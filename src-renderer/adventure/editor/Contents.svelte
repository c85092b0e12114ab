<script lang="ts">
  import { PART_KINDS, PART_NAMES, type Part, type PartKind } from '@shared/adventure/model';
  import type { Flaw } from '@shared/adventure/views';
  import Icon from '../../ui/Icon.svelte';

  interface Props {
    parts: Part[];
    flaws: Flaw[];
    /** Null for the overview. */
    chosen: string | null;
    onchoose: (id: string | null) => void;
    onadd: (kind: PartKind) => void;
  }

  const { parts, flaws, chosen, onchoose, onadd }: Props = $props();
</script>

{#snippet entry(id: string | null, name: string)}
  <button class="entry" aria-current={chosen === id} onclick={() => onchoose(id)}>
    <bdi>{name}</bdi>
    {#if flaws.some(({ part }) => part === id)}<b class="problem" role="img" aria-label="has a mistake">
        !
      </b>{/if}
  </button>
{/snippet}

<nav aria-label="Parts of the adventure">
  {@render entry(null, 'Overview')}
  {#each PART_KINDS as kind (kind)}
    <div class="kind">
      <h3 class="heading">{PART_NAMES[kind].many}</h3>
      <button
        class="button plain icon small"
        aria-label="New {PART_NAMES[kind].one}"
        title="New {PART_NAMES[kind].one}"
        onclick={() => onadd(kind)}
      >
        <Icon name="plus" />
      </button>
    </div>
    {#each parts.filter((part) => part.kind === kind) as { id, name } (id)}{@render entry(
        id,
        name || 'Unnamed',
      )}{/each}
  {/each}
</nav>

<style>
  nav {
    padding-right: 0.5rem;
    overflow: hidden auto;
    border-right: 1px solid var(--rule);
  }
  .kind,
  .entry {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    width: 100%;
  }
  .kind {
    margin-top: 0.5rem;
  }
  .heading {
    margin: 0;
  }
  .entry {
    min-height: 1.6rem;
    padding: 0.15rem 0.45rem;
    border-radius: 0.35rem;
    text-align: start;
    outline-offset: -2px;
  }
  .entry:hover {
    background: var(--hover);
  }
  .entry[aria-current='true'] {
    background: var(--accent-wash);
    box-shadow: inset 2px 0 var(--accent);
  }
</style>
