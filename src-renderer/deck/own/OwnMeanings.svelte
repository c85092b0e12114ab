<script lang="ts">
  import { CARD_IDS, cardName, ORIENTATION_NAMES, ORIENTATIONS } from '@shared/cards';
  import type { MeaningsReading } from '@shared/imports';
  import { invoke } from '../../campaign/ipc';
  import { useCampaign } from '../../campaign/context';
  import ImportDialog from '../../imports/ImportDialog.svelte';
  import Scroller from '../../ui/Scroller.svelte';

  const EXAMPLE = [
    'Card,Day keywords,Night keywords',
    'The Fool,"a leap, a dog","a fall, cold feet"',
    '2 of Cups,a pact,a quarrel',
  ].join('\n');

  const { onclose }: { onclose: () => void } = $props();
  const campaign = useCampaign();

  function summary({ meanings }: MeaningsReading): string {
    const count = Object.keys(meanings).length;
    const replaces = campaign.view.meaningsVersion ? ' They replace the ones you imported before.' : '';
    return `Meanings for ${count} of ${CARD_IDS.length} cards.${replaces}`;
  }
</script>

<ImportDialog
  title="Your own meanings"
  label="Meanings"
  example={EXAMPLE}
  draft="meanings"
  read={(source) => invoke('import:read-meanings', { source })}
  advice="Choose a CSV file, or paste rows from a spreadsheet. Head the columns Card, Day keywords, Day meaning, Night keywords and Night meaning. Upright and Reversed do as well. Whatever you leave out keeps the standard meaning."
  {summary}
  action="Use these meanings"
  command={({ meanings }) => ({ type: 'set-meanings', meanings })}
  {onclose}
>
  {#snippet preview({ meanings })}
    <Scroller label="Meanings as read">
      {#each CARD_IDS.filter((id) => meanings[id]) as id (id)}
        <h3 class="title">{cardName(id)}</h3>
        <dl>
          {#each ORIENTATIONS as orientation (orientation)}
            {const meaning = $derived(meanings[id]?.[orientation])}
            <dt class="hint">{ORIENTATION_NAMES[orientation]}</dt>
            <dd dir="auto">
              {#if meaning}
                <b>{meaning.keywords.join(' · ')}</b>
                {meaning.text}
              {:else}
                <span class="hint">The standard meaning</span>
              {/if}
            </dd>
          {/each}
        </dl>
      {/each}
    </Scroller>
  {/snippet}
</ImportDialog>

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.2rem 0.75rem;
    margin: 0.2rem 0 0.8rem;
  }
  b {
    display: block;
  }
</style>
