<script lang="ts">
  import { SHORTCUT_NAMES, SHORTCUTS } from '@shared/shortcuts';
  import Dialog from '../ui/Dialog.svelte';
  import Scroller from '../ui/Scroller.svelte';
  import { keyName, type Action } from '../ui/actions';
  import { COMMAND_KEY, shortcutName } from '../ui/keys';

  const { actions, hasHand, onclose }: { actions: Action[]; hasHand: boolean; onclose: () => void } =
    $props();

  const atTable = $derived([
    ...actions.flatMap(({ key, label }) => (key ? [[keyName(key), label]] : [])),
    ...(hasHand ? [['1 to 4', 'Play a card from the hand']] : []),
  ]);
  const anywhere = [
    ['Esc', 'Leave the text, or go back to the table'],
    ...SHORTCUT_NAMES.flatMap((name) => {
      const keys = shortcutName(name);
      return keys ? [[keys, SHORTCUTS[name].does]] : [];
    }),
  ];
  const writing = [
    ['A capital', 'Start a sentence from anywhere'],
    ['Enter', 'Add the passage, or ask the question'],
    ['Shift Enter', 'New paragraph'],
    ['@', 'Mention someone or something'],
    ['/', 'Run any command'],
    ['F7', 'Correct the next mistake in spelling'],
    [`${COMMAND_KEY} Shift X`, 'Strikethrough'],
    [`${COMMAND_KEY} Enter`, 'Ask instead of writing, or write instead of asking'],
  ];
</script>

{#snippet list(title: string, rows: string[][])}
  <h3 class="heading">{title}</h3>
  <dl>
    {#each rows as [key, label], index (index)}
      <dt><kbd>{key}</kbd></dt>
      <dd>{label}</dd>
    {/each}
  </dl>
{/snippet}

<Dialog title="Keyboard shortcuts" width={62} {onclose}>
  <Scroller label="Keys">
    <div class="columns">
      <div>{@render list('At the table', atTable)}</div>
      <div>{@render list('Anywhere', anywhere)}</div>
      <div>{@render list('In the journal', writing)}</div>
    </div>
  </Scroller>
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(17rem, 1fr));
    gap: 0 1.5rem;
  }
  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    align-items: baseline;
    gap: 0.3rem 0.75rem;
    margin-bottom: 0.5rem;
  }
  kbd {
    padding: 0.1rem 0.4rem;
    border: 1px solid var(--edge);
    border-radius: 0.3rem;
    color: var(--text);
  }
</style>
