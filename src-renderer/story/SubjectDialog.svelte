<script lang="ts">
  import { aboutKey, canBeSettled, KIND_NAMES, MOST_SEGMENTS, type NotebookCommand } from '@shared/notebook';
  import type { Subject } from '@shared/subjects';
  import Note from '../campaign/Note.svelte';
  import { useCampaign } from '../campaign/context';
  import Hits from '../search/Hits.svelte';
  import SecretNote from '../seats/SecretNote.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import Clock from './Clock.svelte';

  /** A character or a topic: the player's notes on it, and everywhere that it is mentioned. */
  const { subject, onclose }: { subject: Subject; onclose: () => void } = $props();
  const campaign = useCampaign();
  const topic = $derived(subject.id);

  async function rename(input: HTMLInputElement): Promise<void> {
    const { id, name } = subject;
    if (input.value.trim() === name) return;
    if (!(await campaign.notebook({ type: 'rename-topic', topic: id, name: input.value })))
      input.value = name;
  }

  async function finishWith(command: NotebookCommand): Promise<void> {
    const close = onclose;
    if (await campaign.notebook(command)) close();
  }

  function showSheet(): void {
    campaign.page = 'cast';
    campaign.sheet = { character: subject.id };
    onclose();
  }
</script>

<Dialog title={subject.name} width={38} {onclose}>
  <div class="stack">
    {#if subject.sheet || subject.kind === 'person'}
      <div class="row">
        <p class="grow">
          {[subject.about, subject.hurt].filter(Boolean).join(' · ') || KIND_NAMES.character}
        </p>
        <button class="button" onclick={showSheet}>Open the sheet</button>
      </div>
    {:else}
      <div class="row fields">
        <label class="labelled grow">
          <span>{KIND_NAMES[subject.kind]}</span>
          <input
            class="field"
            dir="auto"
            aria-label="Name"
            value={subject.name}
            onchange={(event) => rename(event.currentTarget)}
          />
        </label>
        {#if canBeSettled(subject.kind)}
          {const segments = $derived(subject.segments)}
          <div class="labelled">
            <span>Clock segments</span>
            <Stepper
              label="Clock segments"
              least={subject.kind === 'clock' ? 1 : 0}
              most={MOST_SEGMENTS}
              bind:value={
                () => segments,
                (to) => campaign.notebook({ type: 'size-clock', topic, segments: to }, { repeatable: true })
              }
            />
          </div>
        {/if}
      </div>
      {#if subject.segments > 0}
        <div class="row">
          <Clock topic={subject} /><span class="hint">{subject.filled} of {subject.segments}</span>
        </div>
      {/if}
    {/if}
    <div class="labelled">
      <span>Notes</span>
      <Note
        key={aboutKey(subject.id)}
        label="Notes on {subject.name}"
        placeholder="What do you know so far?"
        first
      />
    </div>
    {#if !campaign.view.readOnly}<SecretNote
        subject={subject.id}
        label="Secret notes on {subject.name}"
      />{/if}
    <div>
      <h3 class="heading">Mentioned in</h3>
      <Hits
        search={{ words: '', mention: subject.id, limit: 50 }}
        none="Nowhere yet. Type @ in the journal to mention it."
        {onclose}
      />
    </div>
    {#if !subject.sheet}
      <div class="row">
        <button class="button plain" onclick={() => finishWith({ type: 'remove-topic', topic })}>
          Remove from the story
        </button>
        <span class="grow"></span>
        {#if subject.kind === 'feature'}
          <button class="button primary" onclick={() => finishWith({ type: 'reintegrate', topic })}>
            Bring it back
          </button>
        {:else if subject.status !== 'open'}
          <button class="button" onclick={() => finishWith({ type: 'settle-topic', topic, status: 'open' })}>
            Reopen
          </button>
        {:else if canBeSettled(subject.kind)}
          {#if subject.kind !== 'clock'}
            <button
              class="button"
              onclick={() => finishWith({ type: 'settle-topic', topic, status: 'failed' })}
            >
              It failed
            </button>
          {/if}
          <button
            class="button primary"
            onclick={() => finishWith({ type: 'settle-topic', topic, status: 'achieved' })}
          >
            Finish it
          </button>
        {/if}
      </div>
    {/if}
  </div>
</Dialog>

<style>
  .stack {
    --hits: 30vh;
    gap: 1rem;
  }
</style>
