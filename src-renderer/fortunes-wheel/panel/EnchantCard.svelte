<script lang="ts">
  import {
    CARD_IDS,
    cardName,
    ORIENTATION_NAMES,
    ORIENTATIONS,
    rankOf,
    SUIT_NAMES,
    suitOf,
    SUITS,
  } from '@shared/cards';
  import type { Card, CardId } from '@shared/cards';
  import { live } from '../../campaign/live.svelte';
  import RuleLink from '../../rules/RuleLink.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import CommandPreview from '../../forms/CommandPreview.svelte';
  import Payer from '../fields/Payer.svelte';
  import Pick from '../../ui/Pick.svelte';
  import FindEdgeForm from '../forms/FindEdgeForm.svelte';
  import { useUiState } from '../ui-state.svelte';
  import PanelForm from './PanelForm.svelte';

  const ui = useUiState();
  const cards = $derived(ui.game.enchantable);
  const rescue = $derived(ui.game.rescue);
  let id: CardId = $derived(rescue?.card ?? cards[0]?.card.id ?? 'major-0');
  const drawn = $derived(cards.find(({ card }) => card.id === id)?.card);
  let into: Card = $derived(
    rescue?.card === id ? rescue.into : (drawn?.readAs ?? { id, orientation: drawn?.orientation ?? 'day' }),
  );
  let by = $derived((ui.payers.find((payer) => payer.id === rescue?.by) ?? ui.payers[0])?.id ?? '');

  const suit = $derived(suitOf(into.id));
  const numbers = $derived(
    CARD_IDS.filter((each) => suitOf(each) === suit).map((value) => ({
      value,
      label: suit ? cardName(value) : `${rankOf(value)}: ${cardName(value)}`,
    })),
  );
  const command = $derived({ type: 'enchant-card', by, card: id, into } as const);
  const preview = live(() => ui.table.preview(command));

  function close(): void {
    ui.enchanting = false;
  }

  async function submit(): Promise<void> {
    if (await ui.play(command)) close();
  }
</script>

<PanelForm label="Enchant a card" onsubmit={submit} onclose={close}>
  <div class="row">
    {#if cards.length > 1}
      <Pick
        label="Card"
        bare
        choices={cards.map(({ card, label }) => ({
          value: card.id,
          label: `${cardName(card.id)} (${label})`,
        }))}
        bind:value={id}
      />
    {:else}
      <b>{cardName(id)}</b>
    {/if}
    into
    <span {@attach (span) => span.querySelector('select')?.focus()}>
      <Pick
        label="Number"
        bare
        choices={numbers}
        bind:value={() => into.id, (chosen) => (into = { ...into, id: chosen })}
      />
    </span>
    {#if suit}
      <Pick
        label="Suit"
        bare
        choices={SUITS.map((value) => ({ value, label: SUIT_NAMES[value] }))}
        bind:value={() => suit, (chosen) => (into = { ...into, id: `${chosen}-${rankOf(into.id)}` })}
      />
    {/if}
    <Segmented
      label="Orientation"
      choices={ORIENTATIONS.map((value) => ({ value, label: ORIENTATION_NAMES[value] }))}
      bind:value={() => into.orientation, (orientation) => (into = { ...into, orientation })}
    />
    <RuleLink rule="Changing a card" />
  </div>
  <CommandPreview preview={preview.current} inline />
  <div class="row end form-foot">
    <button type="button" class="button plain instead" onclick={() => ui.open(FindEdgeForm, {})}>
      Find an edge instead
    </button>
    <Payer bare bind:value={by} />
    <button type="button" class="button plain" onclick={close}>Cancel</button>
    <button class="button primary">Pay and enchant<kbd aria-hidden="true">Enter</kbd></button>
  </div>
</PanelForm>

<style>
  .instead {
    margin: 0 auto 0 -0.6rem;
  }
</style>
