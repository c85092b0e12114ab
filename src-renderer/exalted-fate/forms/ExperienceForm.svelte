<script lang="ts">
  import type { AdvanceView, CharacterView } from '@shared/exalted-fate/views';
  import Dialog from '../../ui/Dialog.svelte';
  import { useUiState } from '../ui-state.svelte';
  import HeldDice from '../sheets/HeldDice.svelte';
  import UnwrittenSentence from '../sheets/UnwrittenSentence.svelte';

  const { character }: { character: CharacterView } = $props();
  const ui = useUiState();
  let profession = $state('');

  async function advance({ raise }: AdvanceView): Promise<void> {
    const named = raise.kind === 'new-expert' ? { ...raise, name: profession } : raise;
    if (await ui.table.play({ type: 'advance', character: character.id, raise: named })) profession = '';
  }
</script>

<Dialog title="{character.sheet.name}’s experience" width={34} onclose={() => (ui.form = null)}>
  <div class="stack">
    {#if character.unwritten}<UnwrittenSentence {character} late />{/if}
    {#if character.mayEarn}
      <UnwrittenSentence {character} />
    {:else}
      <p class="hint earned" tabindex="-1" data-first={character.unwritten ? undefined : true}>
        This session’s point is earned. End the session to earn another.
      </p>
    {/if}
    <HeldDice {character} />
    <table>
      <caption class="heading">{character.experience.length} XP to spend</caption>
      <tbody>
        {#each character.advances as each, index (index)}
          <tr>
            <th scope="row" dir="auto">
              {#if each.raise.kind === 'new-expert'}
                <input
                  class="field"
                  dir="auto"
                  aria-label={each.name}
                  placeholder={each.name}
                  bind:value={profession}
                />
              {:else}
                {each.name}
              {/if}
            </th>
            <td class="hint">{each.change}</td>
            <td>
              <button
                class="button small"
                aria-label="Raise {each.name} for {each.cost} XP"
                aria-disabled={!!each.why}
                title={each.why}
                onclick={() => advance(each)}
              >
                {each.cost} XP
              </button>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
    <p class="hint">
      A pip adds 1 to a Trait’s rolls, and the fourth becomes a die. Spending a point takes its Held die with
      it.
    </p>
  </div>
</Dialog>

<style>
  .earned {
    outline: none;
  }
  table {
    border-collapse: collapse;
  }
  caption {
    text-align: start;
  }
  th {
    font-weight: normal;
  }
  tr {
    border-top: 1px solid var(--rule);
  }
  th,
  td {
    padding: 0.2rem 0;
  }
  td:last-child {
    text-align: end;
  }
</style>
