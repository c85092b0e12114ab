<script lang="ts">
  import { privateNoteKey } from '@shared/seats';
  import { PIECE_NAMES } from '@shared/stage';
  import { useCampaign } from '../campaign/context';
  import type { Playing } from '../campaign/game-table';
  import Note from '../campaign/Note.svelte';
  import Hits from '../search/Hits.svelte';
  import SecretNote from '../seats/SecretNote.svelte';
  import { noteReaders } from '../world/secrecy-words';
  import { showTab } from './tabs';

  const { playing, onread }: { playing: Playing | undefined; onread: (shown: string) => void } = $props();
  const campaign = useCampaign();
</script>

<div class="stack">
  {#if campaign.view.stage.shown.length > 0}
    <section aria-label="Handouts">
      <h2 class="heading">Handouts</h2>
      <div class="row tight">
        {#each campaign.view.stage.shown as { id, kind, title } (id)}
          <button class="button" dir="auto" onclick={() => onread(id)}>{title || PIECE_NAMES[kind]}</button>
        {/each}
      </div>
    </section>
  {/if}
  {#if playing}
    <div class="labelled">
      <span>Private notes on {playing.name}, never printed</span>
      <Note
        key={privateNoteKey(campaign.view.seat, playing.id)}
        label="Private notes on {playing.name}"
        placeholder="Plans and suspicions, {noteReaders(campaign.view)}."
      />
    </div>
  {/if}
  <SecretNote />
  <div>
    <h2 class="heading">Your secrets in the story</h2>
    <Hits
      search={{ words: '', secret: true, limit: 50 }}
      none="None yet. Close the lock beside the story’s box to write one."
      onclose={() => showTab(campaign, 'story')}
    />
  </div>
</div>

<style>
  section .row {
    max-height: 11rem;
    overflow-y: auto;
  }
  div :global(textarea.field.prose) {
    min-height: 7rem;
  }
</style>
