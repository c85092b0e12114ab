<script lang="ts">
  import { tick } from 'svelte';
  import type { Entry } from '@shared/journal';
  import { useCampaign } from '../play/context';
  import Icon from '../ui/Icon.svelte';
  import { toasts } from '../ui/toasts.svelte';
  import ResultBlock from './ResultBlock.svelte';
  import Writing from './Writing.svelte';

  const { entry }: { entry: Entry } = $props();
  const { writer, journal, view } = useCampaign();
  const text = $derived(writer.textOf(entry.id) ?? entry.text);
  let interpreting = $state(false);
  let interpretation: Writing | undefined = $state();

  function rewrite(id: string, to: string): void {
    writer.change(id, to);
    void writer.flush();
  }

  function remove(before: string): void {
    const { id } = entry;
    rewrite(id, '');
    journal.take({ changed: [], removed: [id] });
    toasts.tell('The passage is deleted.', { label: 'Put it back', run: () => rewrite(id, before) });
  }

  async function interpret(): Promise<void> {
    interpreting = true;
    await tick();
    interpretation?.focus();
  }
</script>

<div class="entry {entry.kind}">
  {#if entry.kind === 'scene'}
    <p class="heading">Session {entry.session} · Scene {entry.scene}</p>
    <h2 aria-label={text || `Scene ${entry.scene}`}>
      <Writing {entry} label="Title of scene {entry.scene}" placeholder="Name this scene" oneLine />
    </h2>
  {:else if entry.kind === 'prose'}
    <Writing {entry} label="Passage" onleave={(now, before) => !now.trim() && remove(before)} />
    {#if !view.readOnly}
      <button
        class="button plain icon small tool"
        aria-label="Delete this passage"
        title="Delete this passage"
        onclick={() => remove(text)}
      >
        <Icon name="bin" />
      </button>
    {/if}
  {:else}
    <ResultBlock result={entry.result} />
    {#if text || interpreting}
      <div class="prose interpretation">
        <Writing
          bind:this={interpretation}
          {entry}
          label="Interpretation"
          placeholder="What does it mean?"
          onleave={() => (interpreting = false)}
        />
      </div>
    {:else if !view.readOnly}
      <button
        class="button plain icon small tool"
        aria-label="Write under this result"
        title="Write under this result"
        onclick={interpret}
      >
        <Icon name="pen" />
      </button>
    {/if}
  {/if}
</div>

<style>
  .entry {
    position: relative;
    margin-top: 0.7rem;
  }
  .scene:not(:first-child) {
    margin-top: 1.5rem;
    padding-top: 1.1rem;
    border-top: 1px solid var(--rule);
  }
  .heading {
    margin-bottom: 0.2rem;
  }
  h2 {
    font: 600 1.2rem/1.3 var(--title-font);
  }
  .interpretation {
    margin-top: 0.55rem;
  }
  .tool {
    position: absolute;
    top: 0.3rem;
    right: 0.3rem;
    opacity: 0;
  }
  .prose > .tool {
    top: 0;
    right: -1.55rem;
  }
  .entry:hover .tool,
  .tool:focus-visible {
    opacity: 1;
  }
</style>
