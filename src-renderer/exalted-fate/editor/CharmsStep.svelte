<script lang="ts">
  import { charmDesignSchema, type Charm, type Combo, type Sheet } from '@shared/exalted-fate/sheet';
  import { POOL_TERMS, ROLLED_POOLS } from '@shared/exalted-fate/terms';
  import type { CharmView } from '@shared/exalted-fate/views';
  import { useUiState } from '../ui-state.svelte';
  import CharmBuilder from './CharmBuilder.svelte';
  import ComboBuilder from './ComboBuilder.svelte';
  import Entry from './Entry.svelte';
  import { withItem, without, withoutCharm } from './sheet-edits';
  import { useStartingPoints } from './starting-points';
  import Topic from './Topic.svelte';

  const { sheet, priced }: { sheet: Sheet; priced: CharmView[] } = $props();
  const { editor } = useUiState();
  const ready = useStartingPoints();
  const unknown = $derived(
    ready().charms.filter(({ charm }) => !sheet.charms.some(({ id }) => id === charm.id)),
  );
  /** The pools that the character is best at come first, and Immaculate Charms are for monks. */
  const shelves = $derived(
    ROLLED_POOLS.filter((pool) => pool !== 'monk' || sheet.pools.monk > 0)
      .toSorted((a, b) => sheet.pools[b] - sheet.pools[a])
      .map((pool) => ({ pool, charms: unknown.filter(({ charm }) => charm.pool === pool) }))
      .filter(({ charms }) => charms.length > 0),
  );
  let charm: Charm | null = $state.raw(null);
  let combo: Combo | null = $state.raw(null);

  const about = (id: string): string =>
    priced
      .filter((each) => each.id === id)
      .map(({ does, price }) => `${does} · ${price}`)
      .join();
  const blankCharm = (): Charm => ({
    ...charmDesignSchema.parse({ effects: {} }),
    id: crypto.randomUUID(),
    name: '',
    quirk: '',
  });
</script>

<Topic
  title="Your Charms"
  rule="Charm effects"
  help="Magic that makes a skill supernatural, paid for in Essence. Take some from the list below, or build your own."
>
  {#each sheet.charms as each (each.id)}
    <Entry
      name={each.name}
      about={about(each.id)}
      onedit={() => (charm = each)}
      onremove={() => editor.change(withoutCharm(sheet, each.id))}
    />
  {/each}
  {#each sheet.combos as each (each.id)}
    <Entry
      name={each.name}
      about={about(each.id)}
      onedit={() => (combo = each)}
      onremove={() => editor.change({ combos: without(sheet.combos, each.id) })}
    />
  {/each}
  <div class="row">
    <button class="button" onclick={() => (charm = blankCharm())}>Build a Charm</button>
    <button class="button" onclick={() => (combo = { id: crypto.randomUUID(), name: '', charms: [] })}>
      Make a Combo
    </button>
  </div>
</Topic>
<Topic
  title="Charms to start from"
  rule="Charm effects"
  help="Once one is yours, you can rename it and change it."
>
  {#each shelves as { pool, charms } (pool)}
    <h4 class="heading">{POOL_TERMS[pool].name} · {sheet.pools[pool]}d</h4>
    {#each charms as { charm, does, price } (charm.id)}
      <Entry
        name={charm.name}
        quirk={charm.quirk}
        about="{does} · {price}"
        ontake={() => editor.change({ charms: withItem(sheet.charms, charm) })}
      />
    {/each}
  {/each}
</Topic>

{#if charm}<CharmBuilder initial={charm} {sheet} onclose={() => (charm = null)} />{/if}
{#if combo}<ComboBuilder initial={combo} {sheet} {priced} onclose={() => (combo = null)} />{/if}

<style>
  h4 {
    margin: 0.4rem 0 0;
    padding-bottom: 0.2rem;
    border-bottom: 1px solid var(--rule);
  }
</style>
