<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { FortunesCommand } from '@shared/fortunes-wheel/commands';
  import { live } from '../../play/live.svelte';
  import { useCampaign } from '../../play/context';
  import Dialog from '../../ui/Dialog.svelte';
  import Foresight from '../fields/Foresight.svelte';
  import { useScreen } from '../screen.svelte';

  interface Props {
    title: string;
    /** A sentence for someone who has not read the rule. */
    about?: string;
    /** A heading of the rules page. */
    rule?: string;
    verb: string;
    command: FortunesCommand;
    children: Snippet;
  }

  const { title, about, rule, verb, command, children }: Props = $props();
  const screen = useScreen();
  const campaign = useCampaign();
  const preview = live(() => screen.table.preview(command));

  function close(): void {
    screen.dialog = null;
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const { centre } = screen.table.view.table;
    if (!(await screen.play(command))) return;
    if (JSON.stringify(screen.table.view.table.centre) !== JSON.stringify(centre))
      screen.table.page = 'table';
    close();
  }

  function readRule(heading: string): void {
    campaign.showRule(heading);
    close();
  }
</script>

<Dialog {title} width={31} onclose={close}>
  <form class="stack" novalidate onsubmit={submit}>
    {#if about}<p class="hint">{about}</p>{/if}
    {@render children()}
    <Foresight preview={preview.current} />
    <div class="row end">
      {#if rule}<button type="button" class="button plain rule" onclick={() => readRule(rule)}>
          Read the rule
        </button>{/if}
      <button type="button" class="button" onclick={close}>Cancel</button>
      <button class="button primary">{verb}</button>
    </div>
  </form>
</Dialog>

<style>
  .rule {
    margin: 0 auto 0 -0.6rem;
  }
</style>
