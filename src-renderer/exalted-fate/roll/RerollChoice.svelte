<script lang="ts">
  import type { ChoiceOf } from '@shared/exalted-fate/views';
  import Menu from '../../ui/Menu.svelte';
  import { useUiState } from '../ui-state.svelte';
  import Question from './Question.svelte';

  const { rerolls, stress }: Omit<ChoiceOf<'reroll'>, 'kind'> = $props();
  const { table } = useUiState();
  const rollers = $derived([...new Map(rerolls.map(({ character, who }) => [character, who]))]);
</script>

<Question title="Reroll or keep?" rule="Aspects" verb="Keep" answer={{ type: 'keep', withStress: !!stress }}>
  {#each rollers as [id, who] (id)}
    <Menu
      label={rollers.length > 1 ? `Reroll for ${who}` : `${who}: invoke to reroll`}
      worded
      small={rollers.length > 1}
      items={rerolls
        .filter(({ character }) => character === id)
        .map(({ character, aspect, name, price }) => ({
          label: `${name} (${price})`,
          run: () => table.play({ type: 'reroll', character, aspect }),
        }))}
    />
  {/each}
</Question>
{#if stress}
  <div class="row">
    <p class="hint" role="status" dir="auto">If it is kept, {stress}.</p>
    <button class="button plain small" onclick={() => table.play({ type: 'keep' })}>
      Keep, and change the stress
    </button>
  </div>
{/if}
