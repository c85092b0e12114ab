<script lang="ts" module>
  import type { Snippet } from 'svelte';

  export interface CommandProps<Command> {
    title: string;
    /** A sentence for someone who has not read the rule. */
    about?: string;
    /** A heading of the rules page. */
    rule?: string;
    verb: string;
    /** It opens with nothing left to fill in, so its button takes the focus. */
    ready?: boolean;
    command: Command;
    children: Snippet;
  }
</script>

<script lang="ts" generics="Command">
  import RuleText from '../rules/RuleText.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { useGameTable } from '../campaign/context';
  import { enterSubmits } from '../ui/enter-submits';
  import CommandPreview from './CommandPreview.svelte';
  import { live } from '../campaign/live.svelte';

  interface Props extends CommandProps<Command> {
    /** False if it was refused, which leaves the form open. */
    play: (command: Command) => Promise<boolean>;
    onclose: () => void;
  }

  // A form for one command of a game, which shows what it would do as it is filled in.
  const { title, about, rule, verb, ready, command, play, onclose, children }: Props = $props();
  let reading = $state(false);
  const table = useGameTable<Command, unknown>();
  const preview = live(() => table.preview(command));

  async function submit(): Promise<void> {
    if (await play(command)) onclose();
  }
</script>

<Dialog {title} width={31} {onclose}>
  <form class="stack" novalidate onsubmit={submit} {@attach enterSubmits}>
    {#if about}<p class="hint">{about}</p>{/if}
    {@render children()}
    <CommandPreview preview={preview.current} />
    <div class={['row end', { 'form-foot': !reading }]}>
      {#if rule}<button
          type="button"
          class="button plain rule"
          aria-expanded={reading}
          onclick={() => (reading = !reading)}
        >
          Read the rule
        </button>{/if}
      <button type="button" class="button plain" onclick={onclose}>Cancel</button>
      <button class="button primary" data-first={ready || undefined}>{verb}</button>
    </div>
    {#if rule && reading}<RuleText heading={rule} />{/if}
  </form>
</Dialog>

<style>
  .rule {
    margin: 0 auto 0 -0.6rem;
  }
</style>
