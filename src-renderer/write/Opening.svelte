<script lang="ts">
  import { useCampaign } from '../campaign/context';
  import ResultBlock from '../journal/ResultBlock.svelte';
  import SceneHeading from '../journal/SceneHeading.svelte';
  import EntryMenu from '../revising/EntryMenu.svelte';
  import Icon from '../ui/Icon.svelte';
  import IconButton from '../ui/IconButton.svelte';

  /** What shows where an entry begins: a scene's heading, a result's note in the margin, and its menu. */
  const { id, write }: { id: string; write: (id: string) => void } = $props();
  const campaign = useCampaign();
  const entry = $derived(campaign.journal.entries.find((each) => each.id === id));
  const editable = $derived(!campaign.view.readOnly);
</script>

{#snippet marks()}
  {#if entry?.secret}<span class="secret-mark"><Icon name="lock" />Secret</span>{/if}
  {#if entry?.leftOut}<span class="hint">Not in the book</span>{/if}
{/snippet}

{#if entry?.kind === 'scene'}
  <div class="scene">
    <SceneHeading {entry} ondone={() => write(id)} />
    {#if editable}<div class="handle"><EntryMenu {entry} /></div>{/if}
  </div>
{:else if entry?.kind === 'result'}
  <div class="note">
    {@render marks()}
    <ResultBlock result={entry.result} sought={false} />
    {#if editable}
      <div class="tools">
        <IconButton icon="pen" small label="Write under this result" onclick={() => write(id)} />
        <EntryMenu {entry} />
      </div>
    {/if}
  </div>
{:else if entry}
  {#if entry.secret || entry.leftOut}<div class="row marks">{@render marks()}</div>{/if}
  {#if editable}<div class="handle"><EntryMenu {entry} /></div>{/if}
{/if}

<style>
  .scene,
  .note,
  .marks,
  .handle {
    font: 0.78rem/1.45 var(--control-font);
    white-space: normal;
  }
  .scene {
    position: relative;
  }
  .scene :global(h2) {
    color: #75633a;
  }
  .scene :global(textarea[placeholder]) {
    font-size: 1.75rem;
    font-weight: 450;
  }
  .marks {
    padding-top: 0.8rem;
    margin-bottom: -0.7rem;
  }
  .handle {
    position: absolute;
    top: 1rem;
    left: -2.1rem;
  }
  .note {
    position: relative;
    padding-top: 0.8rem;
  }
  .tools {
    position: absolute;
    top: -0.1rem;
    right: 1.6rem;
    display: flex;
    border-radius: var(--radius);
    background: var(--raised);
  }
  .handle,
  .tools {
    opacity: 0;
  }
  :is(.scene, .note):hover :is(.handle, .tools),
  :global(.opening:has(+ :hover)) > .handle,
  .handle:hover,
  :is(.handle, .tools):has(:global(:is(:focus-visible, [aria-expanded='true']))) {
    opacity: 1;
  }
  /* Floats that clear each other stack by themselves, so nothing is measured as one types. */
  @container manuscript (width >= 54rem) {
    .note {
      float: right;
      clear: right;
      width: calc(var(--margin) - 2.5rem);
      margin-right: calc(-1 * var(--margin));
    }
    .note :global(article[aria-label]) {
      padding: 0;
      background: none;
      font-size: 0.78rem;
    }
    .note :global(article h3[dir]) {
      font-size: 1rem;
    }
    .note :global(.fold[aria-label]) {
      top: -0.2rem;
    }
  }
</style>
