<script lang="ts">
  import { CARD_IDS, cardName, ORIENTATION_NAMES, ORIENTATIONS } from '@shared/cards';
  import type { MeaningsReading } from '@shared/imports';
  import type { Outcome } from '@shared/outcome';
  import { invoke } from '../../campaign/ipc';
  import { useCampaign } from '../../campaign/context';
  import { live } from '../../campaign/live.svelte';
  import { sendOrExplain } from '../../campaign/send-or-explain';
  import Dialog from '../../ui/Dialog.svelte';
  import ImportForm from '../../ui/ImportForm.svelte';
  import Scroller from '../../ui/Scroller.svelte';
  import SourceField, { type ChosenFile } from '../../ui/SourceField.svelte';

  const DRAFT = 'meanings';
  const EXAMPLE = [
    'Card,Day keywords,Night keywords',
    'The Fool,"a leap, a dog","a fall, cold feet"',
    '2 of Cups,a pact,a quarrel',
  ].join('\n');

  const { onclose }: { onclose: () => void } = $props();
  const campaign = useCampaign();
  const text = $derived(campaign.drafts.text(DRAFT) ?? '');
  let file: ChosenFile | null = $state.raw(null);

  function read(): Promise<Outcome<MeaningsReading>> | null {
    return file || text.trim() ? invoke('import:read-meanings', { source: file?.bytes ?? text }) : null;
  }

  const reading = live(read);

  function summary({ meanings }: MeaningsReading): string {
    const count = Object.keys(meanings).length;
    const replaces = campaign.view.meaningsVersion ? ' They replace the ones you imported before.' : '';
    return `Meanings for ${count} of ${CARD_IDS.length} cards.${replaces}`;
  }

  async function keep(): Promise<string | null> {
    const outcome = await read();
    if (!outcome?.ok) return null;
    const problem = await sendOrExplain(campaign, { type: 'set-meanings', meanings: outcome.value.meanings });
    if (problem !== null) return problem;
    campaign.drafts.set(DRAFT, undefined);
    onclose();
    return null;
  }
</script>

<Dialog title="Your own meanings" width={56} {onclose}>
  <ImportForm
    reading={reading.current}
    advice="Choose a CSV file, or paste rows from a spreadsheet. Head the columns Card, Day keywords, Day meaning, Night keywords and Night meaning. Upright and Reversed do as well. Whatever you leave out keeps the standard meaning."
    {summary}
    action="Use these meanings"
    onkeep={keep}
    {onclose}
  >
    {#snippet fields()}
      <SourceField
        label="Meanings"
        example={EXAMPLE}
        bind:text={() => text, (typed) => campaign.drafts.set(DRAFT, typed)}
        bind:file
      />
    {/snippet}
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
  </ImportForm>
</Dialog>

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
