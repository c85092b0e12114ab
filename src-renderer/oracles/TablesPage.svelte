<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { matchesWords } from '@shared/words';
  import { shortcutName } from '../ui/keys';
  import { useCampaign } from '../campaign/context';
  import Icon from '../ui/Icon.svelte';
  import TableEditor from './TableEditor.svelte';
  import TableTile from './TableTile.svelte';

  const FEW = 6;

  const campaign = useCampaign();
  let editor: Pick<ComponentProps<typeof TableEditor>, 'editing'> | null = $state.raw(null);
  let typed = $state('');
  const { tables } = $derived(campaign.view);
  const found = $derived(
    tables.filter(({ name }) => matchesWords(name, typed)).sort((a, b) => a.name.localeCompare(b.name)),
  );
</script>

<div class="stack">
  <div class="row">
    <h2 class="title large grow">Random tables</h2>
    {#if tables.length > FEW || typed}
      <input
        class="field"
        type="search"
        aria-label="Find a table"
        placeholder="Find a table"
        bind:value={typed}
      />
    {/if}
    <button class={['button', { primary: tables.length === 0 }]} onclick={() => (editor = { editing: null })}>
      <Icon name="plus" />New table
    </button>
  </div>
  {#if tables.length === 0}
    <p class="prose">
      Names, weather, rumours, whatever is in the stranger’s pockets: any list can be a table.
    </p>
    <p class="hint">
      Choose New table, then paste a list or pick a CSV file. Every roll goes into the journal.
    </p>
  {:else}
    <p class="hint">To roll from any page, press {shortcutName('palette')} and type the table’s name.</p>
    {#each found as table (table.id)}
      <TableTile {table} onedit={(contents) => (editor = { editing: { ...table, contents } })} />
    {:else}
      <p class="hint">No table has those words in its name. Try fewer.</p>
    {/each}
  {/if}
</div>

{#if editor}<TableEditor editing={editor.editing} onclose={() => (editor = null)} />{/if}
