<script lang="ts">
  import { PART_KINDS, PART_NAMES, type Part, type PartKind } from '@shared/adventure/model';
  import type { Flaw } from '@shared/adventure/views';
  import IconButton from '../../ui/IconButton.svelte';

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
  <button class="entry list-button split" aria-current={chosen === id} onclick={() => onchoose(id)}>
    <bdi>{name}</bdi>
    {#if flaws.some(({ part }) => part === id)}<b class="problem" role="img" aria-label="has a mistake">
        !
      </b>{/if}
  </button>
{/snippet}

<nav aria-label="Parts of the adventure">
  {@render entry(null, 'Overview')}
  {#each PART_KINDS as kind (kind)}
    <div class="kind split">
      <h3 class="heading flush">{PART_NAMES[kind].many}</h3>
      <IconButton icon="plus" small label="New {PART_NAMES[kind].one}" onclick={() => onadd(kind)} />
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
  .kind {
    margin-top: 0.5rem;
  }
  .entry {
    min-height: 1.6rem;
    padding: 0.15rem 0.45rem;
    border-radius: 0.35rem;
    outline-offset: -2px;
  }
  .entry[aria-current='true'] {
    background: var(--accent-wash);
    box-shadow: inset 2px 0 var(--accent);
  }
</style>
