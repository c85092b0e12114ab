<script lang="ts">
  import { TRAIT_TERMS } from '@shared/exalted-fate/terms';
  import type { CharacterView } from '@shared/exalted-fate/views';
  import RuleLink from '../../rules/RuleLink.svelte';
  import { useUiState } from '../ui-state.svelte';
  import FatePoints from '../FatePoints.svelte';

  // What every roll needs, which stays in sight while the rest of the sheet scrolls.
  const { character }: { character: CharacterView } = $props();
  const { roll } = useUiState();
  const { id, sheet, essence, fate, refresh } = $derived(character);
</script>

<div class="traits">
  {#each character.traits as { trait, rating, stress, takenOut } (trait)}
    {const { name, covers } = $derived(TRAIT_TERMS[trait])}
    <button
      aria-pressed={roll.sideOf(id)?.trait === trait}
      title={takenOut ? `${sheet.name} is ${takenOut}.` : `Roll ${name}. ${covers}.`}
      onclick={() => roll.setTrait(id, trait)}
    >
      <span>{name}</span>
      <b>{rating}</b>
      {#if stress > 0}<small class="problem">{takenOut ? 'taken out' : `${stress} stress`}</small>{/if}
    </button>
  {/each}
</div>
{#if sheet.chosen || essence > 0 || fate > 0}
  <div class="points">
    <p><RuleLink rule="Essence">Essence</RuleLink> <b>{essence}</b></p>
    <p><RuleLink rule="FATE points">FATE</RuleLink> <FatePoints {fate} {refresh} /></p>
  </div>
{/if}

<style>
  .traits {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
    padding: 0.35rem 0.5rem 0.1rem;
  }
  button {
    display: grid;
    flex: 1 1 0;
    align-content: start;
    padding: 0.2rem 0.15rem;
    border: 1px solid var(--edge);
    border-radius: 0.4rem;
    background: var(--ground);
    font-size: 0.74rem;
    line-height: 1.2;
    white-space: nowrap;
  }
  button:hover {
    background: var(--hover);
  }
  button[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
  button b {
    color: var(--scarlet);
    font-size: 1.05rem;
  }
  small {
    font-size: 0.68rem;
  }
  .points {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    column-gap: 0.5rem;
    padding: 0 0.7rem;
  }
  p {
    display: flex;
    align-items: center;
    gap: 0.35rem;
    min-height: 1.7rem;
  }
</style>
