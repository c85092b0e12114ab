<script lang="ts">
  import { percent } from '@shared/words';
  import { live } from '../../campaign/live.svelte';
  import { useUiState } from '../ui-state.svelte';
  import type { NextStep } from './next-step';
  import { partText } from './part-text';
  import Question from './Question.svelte';

  const { step }: { step: NextStep } = $props();
  const ui = useUiState();
  const { table, roll } = ui;
  const character = $derived(ui.game.conflict?.decided ? null : ui.game.conflict?.turn);
  const attack = $derived(character ? ui.game.attacks[character] : undefined);
  const asked = live(async () => attack && table.query({ type: 'roll', ...attack }));
  const plan = $derived(asked.current?.ok ? asked.current.value : null);
  const [own, other] = $derived(plan?.sides ?? []);
  const theirs = $derived(
    plan?.againstPrivate ? 'their usual defence, at odds unknown' : other?.parts.map(partText).join(', '),
  );
  const ablaze = $derived(
    plan?.circumstances.includes('close-combat') && plan.holding.includes('close-combat'),
  );
</script>

<Question title={step.title} rule="Turns" verb={step.verb} answer={step.command}>
  {#if character}
    {#if attack && plan?.mayHandOver}
      <button type="button" class="button small" onclick={() => table.play({ type: 'hand-over', ...attack })}>
        Let them answer
      </button>
    {/if}
    <button type="button" class="button small" onclick={() => roll.open(character)}>
      {attack ? 'Change' : 'Roll'}<kbd aria-hidden="true">R</kbd>
    </button>
    {#if attack}
      <button type="button" class="button small" onclick={() => table.play({ type: 'pass', character })}>
        Pass
      </button>
    {/if}
  {/if}
</Question>
{#if attack}
  <p class="hint" role="status" dir="auto">
    {#if own && other}
      {own.parts.map(partText).join(', ')} against <b>{other.name}</b>: {theirs}.
      {#if ablaze}Close combat, so the Fire Anima counts.{/if}
      {#if plan?.odds}<b>{percent(plan.odds.success)}</b> to win.{/if}
    {/if}
    {plan?.why}
  </p>
{/if}

<style>
  p {
    min-height: 1.45em;
    margin-top: 0.2rem;
  }
</style>
