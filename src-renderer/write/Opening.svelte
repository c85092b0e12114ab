<script lang="ts">
  import { useCampaign } from '../campaign/context';
  import { offerToRevealNamed } from '../campaign/reveal-named';
  import ResultBlock from '../journal/ResultBlock.svelte';
  import SceneHeading from '../journal/SceneHeading.svelte';
  import EntryMenu from '../revising/EntryMenu.svelte';
  import Icon from '../ui/Icon.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { isEntrance } from './landing';

  interface Props {
    id: string;
    write: (id: string) => void;
    bring: (id: string) => unknown;
  }

  /** What shows where an entry begins: a scene's heading, a result's note in the margin, and its menu. */
  const { id, write, bring }: Props = $props();
  const campaign = useCampaign();
  const entry = $derived(campaign.journal.entries.find((each) => each.id === id));
  const editable = $derived(!campaign.view.readOnly);

  async function reveal(): Promise<void> {
    await campaign.revisions.revise([{ type: 'conceal', entry: id, secret: false }]);
    offerToRevealNamed(campaign, id);
  }

  async function remove(): Promise<void> {
    if (await campaign.revisions.revise([{ type: 'remove', entry: id }]))
      campaign.revisions.offerBack('The result is deleted from the journal.');
  }
</script>

{#snippet marks()}
  {#if entry?.secret}<span class="secret-mark"><Icon name="lock" />Secret</span>{/if}
  {#if entry?.leftOut}<span class="hint">Left out of the book</span>{/if}
{/snippet}

{#if entry?.kind === 'scene'}
  <div class="scene">
    <SceneHeading {entry} ondone={() => write(id)} />
    {#if editable}<div class="handle"><EntryMenu {entry} /></div>{/if}
  </div>
{:else if entry?.kind === 'result'}
  <div
    class={[
      'note',
      {
        aside: entry.result.kind !== 'narration',
        slight: isEntrance(entry) && !entry.secret && !entry.leftOut,
      },
    ]}
  >
    {@render marks()}
    <ResultBlock result={entry.result} sought={false} />
    {#if editable}
      <div class="tools">
        <IconButton icon="pen" small label="Write under this result" onclick={() => write(id)} />
        {#if entry.secret}
          <IconButton icon="unlock" small label="Reveal this result" onclick={reveal} />
        {/if}
        <IconButton icon="bin" small label="Delete this result" onclick={remove} />
        <EntryMenu {entry} more={[{ label: 'Move to the caret', run: () => bring(id) }]} />
      </div>
    {/if}
  </div>
{:else if entry}
  {#if entry.secret || entry.leftOut}<div class="row marks">{@render marks()}</div>{/if}
  {#if editable}<div class="handle"><EntryMenu {entry} /></div>{/if}
{/if}

<style>
  .scene {
    position: relative;
  }
  .scene :global(h2.heading) {
    font: 600 0.69rem var(--control-font);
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
    top: -1rem;
    right: 0;
    z-index: 1;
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
    .aside {
      float: right;
      clear: right;
      width: calc(var(--margin) - 2rem);
      max-height: 6.1rem;
      margin-right: calc(-1 * var(--margin));
      padding-top: 0.9rem;
    }
    .aside.slight {
      max-height: 2.9rem;
      padding-top: 0.5rem;
    }
    /* A long note fades out, and opens over those below it when it is pointed at. */
    .aside:not(:hover, :focus-within) {
      overflow: clip;
      mask: linear-gradient(#000 5.3rem, transparent 6.1rem);
    }
    /* The latest has none below it. */
    :global(.of-result:nth-last-child(1 of .of-result)) > .aside:not(.slight) {
      max-height: none;
      mask: none;
    }
    .aside:is(:hover, :focus-within) {
      z-index: 3;
    }
    .aside :global(article[aria-label]) {
      padding: 0;
      border: 0;
      background: none;
      font-size: 0.76rem;
      line-height: 1.4;
    }
    .aside:is(:hover, :focus-within) :global(article[aria-label]) {
      border-radius: 0.2rem;
      background: var(--raised);
      box-shadow:
        0 0 0 0.5rem var(--raised),
        0 0.3rem 1.2rem 0.4rem #3b2f1044;
    }
    .aside :global(article h3[dir]) {
      font-size: 0.98rem;
      line-height: 1.15;
    }
    .aside.slight :global(article h3[dir]) {
      color: var(--quiet);
      font: italic 0.95rem/1.2 var(--prose-font);
    }
    .aside.slight:not(:hover, :focus-within) :global(.words) {
      position: absolute;
      opacity: 0;
    }
    .aside :global(.fold[aria-label]) {
      top: -0.2rem;
      right: -0.5rem;
    }
  }
</style>
