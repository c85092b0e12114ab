<script lang="ts">
  import { MOST_POSITIONS } from '@shared/notebook';
  import { useCampaign } from '../play/context';
  import Dialog from '../ui/Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const campaign = useCampaign();
  let name = $state('');
  let lines = $state('');

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const positions = lines.split(lines.trim().includes('\n') ? '\n' : ',').filter((line) => line.trim());
    if (await campaign.notebook({ type: 'save-spread', name, positions })) [name, lines] = ['', ''];
  }
</script>

<Dialog title="Your own spreads" width={34} {onclose}>
  <div class="stack">
    {#each campaign.view.notebook.spreads as spread (spread.id)}
      <div class="tile row" role="group" aria-label={spread.name}>
        <div class="about">
          <p class="title" dir="auto">{spread.name}</p>
          <p class="hint" dir="auto">{spread.positions.join(' · ')}</p>
        </div>
        <button
          class="button plain small"
          onclick={() => ([name, lines] = [spread.name, spread.positions.join('\n')])}
        >
          Change
        </button>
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
        <span>Name</span><input class="field" dir="auto" placeholder="A stranger" bind:value={name} />
      </label>
      <label class="labelled">
        <span>Positions, one to a line, up to {MOST_POSITIONS}</span>
        <textarea
          class="field"
          dir="auto"
          placeholder="What they show&#10;What they want&#10;What they fear"
          bind:value={lines}></textarea>
      </label>
      <div class="row end"><button class="button primary">Save the spread</button></div>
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
