<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Sheet } from '@shared/exalted-fate/sheet';
  import type { SheetReview } from '@shared/exalted-fate/views';
  import type { Outcome } from '@shared/outcome';
  import { live } from '../../campaign/live.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { toasts } from '../../ui/toasts.svelte';
  import { useUiState } from '../ui-state.svelte';

  interface Props {
    title: string;
    /** What the sheet will have once this is done. */
    change: Partial<Sheet>;
    /** A fault that the form knows of already. */
    flaw?: string | null;
    onclose: () => void;
    children: Snippet;
    price?: Snippet<[SheetReview | null]>;
  }

  const { title, change, flaw, onclose, children, price }: Props = $props();
  const { editor, table } = useUiState();
  const ask = (): Promise<Outcome<SheetReview>> | null => {
    const sheet = editor.editing?.sheet;
    return sheet
      ? table.query({ type: 'sheet', character: null, sheet: { ...sheet, ...change, name: 'Someone' } })
      : null;
  };
  const review = live(ask);

  async function onsubmit(): Promise<void> {
    const checked = await ask();
    if (checked?.ok === false) return toasts.refuse(checked.refusal.message);
    editor.change(change);
    onclose();
  }
</script>

<Dialog {title} width={36} {onclose}>
  <form class="stack" novalidate {onsubmit}>
    {@render children()}
    <div class="row form-foot">
      <div class="price" role="status">
        {@render price?.(review.current?.ok ? review.current.value : null)}
        {#if flaw}<p class="problem">{flaw}</p>{/if}
      </div>
      <button class="button primary">Done</button>
    </div>
  </form>
</Dialog>

<style>
  .price {
    flex: 1 1 12rem;
  }
</style>
