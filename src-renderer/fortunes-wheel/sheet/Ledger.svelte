<script lang="ts">
  import { noteKey, signed } from '@shared/fortunes-wheel/sheets';
  import type { CharacterView } from '@shared/fortunes-wheel/views';
  import Note from '../../campaign/Note.svelte';
  import Section from '../cast/Section.svelte';
  import { awards } from '../menus';
  import { useUiState } from '../ui-state.svelte';

  const { character }: { character: CharacterView } = $props();
  const ui = useUiState();
  const { id, fortune } = $derived(character);
</script>

<Section title="Fortune" rule="Gaining Fortune" level={3}>
  {#if fortune}
    <table class="tile" aria-label="Ledger">
      <tbody>
        {#if fortune.broughtForward !== 0}
          <tr><th scope="row">Brought forward</th><td>{fortune.broughtForward}</td></tr>
        {/if}
        {#each fortune.ledger as { reason, amount }, index (index)}
          <tr>
            <th scope="row" dir="auto">{reason}</th><td class={{ problem: amount < 0 }}>{signed(amount)}</td>
          </tr>
        {/each}
      </tbody>
      <tfoot>
        <tr><th scope="row">Fortune, of at most {fortune.ceiling}</th><td>{fortune.points}</td></tr>
      </tfoot>
    </table>
    <div class="row tight">
      {#each awards(ui, character) as { label, run } (label)}
        <button class="button small" onclick={run}>{label}</button>
      {/each}
    </div>
    <Note
      key={noteKey(id, 'fortune')}
      label="Fortune note"
      placeholder="What did the Fortune card say of their luck?"
    />
  {:else}
    <p class="hint">Without Fortune they cannot shrug off damage or enchant.</p>
    <div>
      <button
        class="button small"
        onclick={() => ui.table.playAtTable({ type: 'draw-fortune', character: id })}
      >
        Draw Fortune
      </button>
    </div>
  {/if}
</Section>

<style>
  table {
    padding-block: 0.45rem;
    border-spacing: 0;
  }
  th {
    padding: 0.1rem 0.75rem 0.1rem 0;
    font-weight: 400;
    overflow-wrap: anywhere;
  }
  td {
    font-variant-numeric: tabular-nums;
    text-align: end;
    vertical-align: top;
    white-space: nowrap;
  }
  tfoot :is(th, td) {
    padding-top: 0.3rem;
    border-top: 1px solid var(--rule);
    color: var(--accent);
    font-weight: 650;
  }
</style>
