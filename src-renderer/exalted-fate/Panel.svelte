<script lang="ts">
  import { z } from 'zod';
  import Waiting from '../seats/Waiting.svelte';
  import { useUiState } from './ui-state.svelte';
  import ChoicePanel from './roll/ChoicePanel.svelte';
  import RollBuilder from './roll/RollBuilder.svelte';
  import UnwrittenSentence from './sheets/UnwrittenSentence.svelte';

  const ui = useUiState();
  const { drafts } = ui.table;
  const { choice, choiceElsewhere, handed, characters } = $derived(ui.game);
  const request = $derived(ui.roll.request);
  const putOff = (id: string): string => `put-off:${id}`;
  const owed = $derived(
    characters.find(
      ({ id, yours, unwritten }) => yours && unwritten && drafts.get(putOff(id), z.int()) !== unwritten,
    ),
  );
</script>

{#if choiceElsewhere}
  <Waiting>
    {#if choice?.kind === 'reroll'}
      <button class="button plain" onclick={() => ui.table.play({ type: 'keep' })}>Keep it for them</button>
    {/if}
  </Waiting>
{:else if choice}
  <ChoicePanel {choice} />
{:else if request}
  <RollBuilder {request} />
{:else if handed}
  <Waiting>
    {#if ui.character(handed.actor.character)?.yours}
      <button class="button plain" onclick={() => ui.roll.takeBack()}>Take it back</button>
    {/if}
  </Waiting>
{:else if owed && !ui.table.view.seating.behindScreen}
  <UnwrittenSentence character={owed} late>
    <button
      type="button"
      class="button plain"
      title="It waits under Experience until this session ends"
      onclick={() => drafts.set(putOff(owed.id), owed.unwritten)}
    >
      Later
    </button>
  </UnwrittenSentence>
{/if}
