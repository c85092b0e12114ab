<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ExaltedOrder } from '@shared/exalted-fate/commands';
  import { live } from '../../play/live.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Spans from '../../ui/Spans.svelte';
  import { useDesk } from '../desk.svelte';

  interface Props {
    title: string;
    verb: string;
    command: ExaltedOrder;
    /** Nothing has been typed yet, so what is missing is a prompt and not a fault. */
    blank?: boolean;
    children: Snippet;
  }

  const { title, verb, command, blank = false, children }: Props = $props();
  const desk = useDesk();
  const preview = live(() => desk.table.preview(command));
  const why = $derived(preview.current?.ok === false ? preview.current.refusal.message : undefined);
  const lines = $derived(
    preview.current?.ok ? preview.current.value.results.flatMap((result) => result.lines ?? []) : [],
  );
  const close = (): null => (desk.form = null);

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (await desk.table.play(command)) close();
  }
</script>

<Dialog {title} onclose={close}>
  <form class="stack" novalidate {onsubmit}>
    {@render children()}
    <div class="preview" role="status">
      {#if why}<p class={blank ? 'hint' : 'problem'}>{why}</p>{/if}
      {#each lines.filter(({ role }) => role !== 'outcome') as line, index (index)}
        <p class="hint"><Spans spans={line.text} /></p>
      {/each}
    </div>
    <div class="row end">
      <button class="button primary" aria-disabled={!!why} title={why}>{verb}</button>
    </div>
  </form>
</Dialog>

<style>
  .preview {
    min-height: 1.3rem;
  }
</style>
