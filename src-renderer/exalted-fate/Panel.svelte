<script lang="ts">
  import { z } from 'zod';
  import RuleLink from '../rules/RuleLink.svelte';
  import Waiting from '../seats/Waiting.svelte';
  import { useUiState } from './ui-state.svelte';
  import ChoicePanel from './roll/ChoicePanel.svelte';
  import { nextStep } from './roll/next-step';
  import RollBuilder from './roll/RollBuilder.svelte';
  import TurnPrompt from './roll/TurnPrompt.svelte';
  import UnwrittenSentence from './sheets/UnwrittenSentence.svelte';

  const ui = useUiState();
  const { drafts } = ui.table;
  const { choice, choiceElsewhere, handed, characters } = $derived(ui.game);
  const request = $derived(ui.roll.request);
  const step = $derived(nextStep(ui));
  const bred = $derived(ui.here.find(({ yours, breeding }) => yours && breeding.length > 0));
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
      <button class="button plain" onclick={() => ui.roll.takeBack()}>Withdraw</button>
    {/if}
  </Waiting>
{:else if step}
  <!-- A power that is paid for on the sheet hands Enter back to the turn. -->
  {const fighter = $derived(ui.character(ui.game.conflict?.turn))}
  {#key `${step.title} ${ui.game.round} ${fighter?.essence} ${fighter?.fate}`}<TurnPrompt {step} />{/key}
{:else if ui.table.view.seating.turn && !ui.table.view.seating.behindScreen}
  <Waiting />
{:else if bred?.breeding[0]}
  {const { aspect, name, essence } = $derived(bred.breeding[0])}
  {const about = $derived({ character: bred.id })}
  <section class="row" aria-label="Breeding">
    <p dir="auto">
      <b>{bred.sheet.name}</b> can lock “{name}” for {essence} more Essence, at 1 FATE.
      <RuleLink rule="Breeding" />
    </p>
    <button class="button plain" onclick={() => ui.table.play({ type: 'decline-breeding', ...about })}>
      Not now
    </button>
    <button
      class="button"
      onclick={() =>
        ui.table.play({
          type: 'invoke-dramatically',
          ...about,
          aspect,
          text: 'The blood answers with Essence.',
          lock: true,
        })}
    >
      Lock it
    </button>
  </section>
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

<style>
  p {
    flex: 1 1 14rem;
  }
</style>
