<script lang="ts">
  import { CARD_IDS, cardName, type CardId } from '@shared/cards';
  import type { SearchKind } from '@shared/search';
  import { useCampaign } from '../campaign/context';
  import Dialog from '../ui/Dialog.svelte';
  import Hits from './Hits.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const campaign = useCampaign();

  const KINDS: Record<SearchKind, string> = {
    prose: 'Passages',
    oracle: 'Questions and spreads',
    action: 'Actions and rolls',
    character: 'New characters',
    change: 'Other results',
    scene: 'Scene titles',
    note: 'Names and notes',
  };

  let words = $state('');
  let mention: string | undefined = $state();
  let card: CardId | undefined = $state();
  let kind: SearchKind | undefined = $state();

  let hits: Hits | undefined = $state();

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter') void hits?.followFirst();
    else if (event.key === 'ArrowDown') hits?.focusFirst();
    else return;
    event.preventDefault();
  }
</script>

<Dialog title="Search" width={44} {onclose}>
  <div class="stack">
    <input
      class="field"
      dir="auto"
      aria-label="Words to find"
      placeholder="Any word in the journal or your notes"
      maxlength="200"
      bind:value={words}
      {onkeydown}
    />
    <div class="filters">
      <select class="field" aria-label="Who or what" bind:value={mention}>
        <option value={undefined}>Anyone or anything</option>
        {#each campaign.subjects as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
      <select class="field" aria-label="Card" bind:value={card}>
        <option value={undefined}>Any card</option>
        {#each CARD_IDS as id (id)}<option value={id}>{cardName(id)}</option>{/each}
      </select>
      <select class="field" aria-label="Kind of entry" bind:value={kind}>
        <option value={undefined}>Any kind</option>
        {#each Object.entries(KINDS) as [value, label] (value)}<option {value}>{label}</option>{/each}
      </select>
    </div>
    <div class="found">
      {#if words.trim() || mention || card || kind}
        <Hits
          bind:this={hits}
          search={{ words, mention, card, kind, limit: 100 }}
          none="Nothing has all of those words. Try fewer, or clear a filter."
          {onclose}
        />
      {:else}
        <p class="hint">Type a word or choose a filter. Case, accents and curly quotes make no difference.</p>
      {/if}
    </div>
  </div>
</Dialog>

<style>
  .filters {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.5rem;
  }
  .found {
    --found: min(50vh, 100vh - 13rem);
    --hits: calc(var(--found) - 1.5rem);
    height: var(--found);
  }
</style>
