<script lang="ts">
  import { MOST_POSITIONS, type OwnSpread } from '@shared/notebook';
  import { useCampaign } from '../campaign/context';
  import Dialog from '../ui/Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const campaign = useCampaign();
  let name = $state('');
  let lines = $state('');
  let changing: string | undefined = $state();
  let nameField: HTMLElement | undefined = $state();

  async function save(): Promise<void> {
    const positions = lines.split(lines.trim().includes('\n') ? '\n' : ',').filter((line) => line.trim());
    if (await campaign.notebook({ type: 'save-spread', spread: changing, name, positions }))
      [changing, name, lines] = [undefined, '', ''];
  }

  function change(spread: OwnSpread): void {
    [changing, name, lines] = [spread.id, spread.name, spread.positions.join('\n')];
    nameField?.focus();
  }

  function lay({ id }: OwnSpread): void {
    onclose();
    campaign.page = 'table';
    void campaign.notebook({ type: 'lay-spread', spread: id, subject: '' });
  }
</script>

<Dialog title="Your own spreads" width={34} {onclose}>
  <div class="stack">
    {#each campaign.view.notebook.spreads as spread (spread.id)}
      <div class={['tile row', { chosen: spread.id === changing }]} role="group" aria-label={spread.name}>
        <div class="about">
          <p class="title" dir="auto">{spread.name}</p>
          <p class="hint" dir="auto">{spread.positions.join(' · ')}</p>
        </div>
        <button class="button small" onclick={() => lay(spread)}>Lay it</button>
        <button class="button plain small" onclick={() => change(spread)}> Change </button>
        <button
          class="button plain small"
          onclick={() => campaign.notebook({ type: 'forget-spread', spread: spread.id })}
        >
          Delete
        </button>
      </div>
    {/each}
    <p class="hint">
      A spread is a row of cards, each with a question of its own. Once it is saved, Wheel offers it.
    </p>
    <form class="stack" onsubmit={save}>
      <label class="labelled">
        <span>Name</span><input
          class="field"
          dir="auto"
          placeholder="A stranger"
          bind:value={name}
          bind:this={nameField}
        />
      </label>
      <label class="labelled">
        <span>Positions, one to a line, up to {MOST_POSITIONS}</span>
        <textarea
          class="field"
          dir="auto"
          placeholder="What they show&#10;What they want&#10;What they fear"
          bind:value={lines}></textarea>
      </label>
      <div class="row end form-foot">
        <button class="button primary">{changing ? 'Save the changes' : 'Save the spread'}</button>
      </div>
    </form>
  </div>
</Dialog>

<style>
  .about {
    flex: 1 1 10rem;
  }
  textarea {
    min-height: 5rem;
  }
</style>
