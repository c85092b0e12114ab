<script lang="ts">
  import { aboutKey } from '@shared/notebook';
  import { privateNoteKey, secretNoteKey } from '@shared/seats';
  import type { Subject } from '@shared/subjects';
  import { useCampaign } from '../../campaign/context';
  import Note from '../../campaign/Note.svelte';
  import RevealNote from '../../seats/RevealNote.svelte';
  import { noteReaders } from '../secrecy-words';
  import EarlierNote from './EarlierNote.svelte';

  const { subject }: { subject: Subject } = $props();
  const campaign = useCampaign();
  const { id, name, merged } = $derived(subject);
  const { seat, readOnly } = $derived(campaign.view);
  let frame: HTMLElement | undefined = $state();
</script>

<div>
  <h3 class="heading">Description, printed in the book</h3>
  <Note key={aboutKey(id)} label="Description of {name}" placeholder="What would anyone notice?" first />
  {#each merged as double (double.id)}<EarlierNote
      key={aboutKey(double.id)}
      label="Described as {double.name}"
    />{/each}
</div>
{#if !readOnly}
  <div bind:this={frame}>
    <div class="split">
      <h3 class="heading">Private notes, never printed</h3>
      <RevealNote key={privateNoteKey(seat, id)} {frame} />
    </div>
    <Note
      key={privateNoteKey(seat, id)}
      label="Private notes on {name}"
      placeholder="Spoilers and suspicions, {noteReaders(campaign.view)}."
    />
    {#each merged as double (double.id)}
      <EarlierNote key={privateNoteKey(seat, double.id)} label="Private notes on {double.name}" />
    {/each}
    {#each [subject, ...merged] as each (each.id)}
      <EarlierNote
        key={secretNoteKey(seat, each.id)}
        label="Secret notes on {each.name}, printed only in an export with secrets"
      />
    {/each}
  </div>
{/if}
