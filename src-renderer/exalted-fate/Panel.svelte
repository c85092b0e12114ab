<script lang="ts">
  import { useDesk } from './desk.svelte';
  import ChoicePanel from './roll/ChoicePanel.svelte';
  import RollBuilder from './roll/RollBuilder.svelte';
  import UnwrittenSentence from './sheets/UnwrittenSentence.svelte';

  const desk = useDesk();
  const { drafts } = desk.table;
  const { choice, characters } = $derived(desk.game);
  const request = $derived(desk.roll.request);
  const putOff = (id: string): string => `put-off:${id}`;
  const owed = $derived(
    characters.find(({ id, yours, unwritten }) => yours && unwritten && drafts.get(putOff(id)) !== unwritten),
  );
</script>

{#if choice}
  <ChoicePanel {choice} />
{:else if request}
  <RollBuilder {request} />
{:else if owed}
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
