<script lang="ts">
  import Waiting from '../seats/Waiting.svelte';
  import { useDesk } from './desk.svelte';
  import ChoicePanel from './roll/ChoicePanel.svelte';
  import RollBuilder from './roll/RollBuilder.svelte';
  import UnwrittenSentence from './sheets/UnwrittenSentence.svelte';

  const desk = useDesk();
  const { drafts } = desk.table;
  const { choice, choiceElsewhere, handed, characters } = $derived(desk.game);
  const request = $derived(desk.roll.request);
  const putOff = (id: string): string => `put-off:${id}`;
  const owed = $derived(
    characters.find(({ id, yours, unwritten }) => yours && unwritten && drafts.get(putOff(id)) !== unwritten),
  );
</script>

{#if choiceElsewhere}
  <Waiting>
    {#if choice?.kind === 'reroll'}
      <button class="button plain" onclick={() => desk.table.play({ type: 'keep' })}>Keep it for them</button>
    {/if}
  </Waiting>
{:else if choice}
  <ChoicePanel {choice} />
{:else if request}
  <RollBuilder {request} />
{:else if handed}
  <Waiting>
    {#if desk.character(handed.actor.character)?.yours}
      <button class="button plain" onclick={() => desk.roll.takeBack()}>Take it back</button>
    {/if}
  </Waiting>
{:else if owed && !desk.table.view.seating.behindScreen}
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
