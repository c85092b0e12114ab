<script lang="ts">
  import { Dialog } from 'bits-ui';
  import { onMount, type Snippet } from 'svelte';
  import { overlays } from './ToastStack.svelte';

  interface Props {
    title: string;
    /** In rem. */
    width?: number;
    /** A page of the notebook, which has its title on it. */
    paper?: boolean;
    onclose: () => void;
    children: Snippet;
  }

  // Open for as long as it is mounted.
  const { title, width = 28, paper = false, onclose, children }: Props = $props();
  let body: HTMLElement | undefined = $state();

  /** The room made for one toast is kept, or a tall dialog would jump under the pointer when the toast times out. */
  let madeRoom = $state(false);
  $effect(() => {
    if (overlays.toastsHeight > 0) madeRoom = true;
  });

  onMount(() => {
    overlays.dialogs++;
    return () => overlays.dialogs--;
  });

  /** The first field if there is one, so that typing can start at once. */
  function focusFirst(event: Event): void {
    event.preventDefault();
    const field =
      body?.querySelector<HTMLElement>('[data-first]') ??
      body?.querySelector<HTMLElement>('input:not([type=radio], [type=checkbox], [type=range], [type=file])');
    if (!body?.contains(document.activeElement)) (field ?? body)?.focus();
  }
</script>

<Dialog.Root bind:open={() => true, () => onclose()}>
  <Dialog.Portal>
    <Dialog.Overlay>
      {#snippet child({ props })}<div {...props} class="veil"></div>{/snippet}
    </Dialog.Overlay>
    <Dialog.Content preventScroll={false} onOpenAutoFocus={focusFirst}>
      {#snippet child({ props })}
        <div
          {...props}
          class={['dialog', { 'on-paper': paper, 'below-toasts': madeRoom }]}
          style:width="{width}rem"
          style:--toasts="max({overlays.toastsHeight}px, {madeRoom ? 2.75 : 0}rem)"
        >
          <div class="top split">
            <Dialog.Title level={2} class="title large">{title}</Dialog.Title>
            <button class="button plain icon" aria-label="Close" title="Close (Esc)" onclick={onclose}>
              ✕
            </button>
          </div>
          <div class="body form-scroller" tabindex="-1" bind:this={body}>{@render children()}</div>
        </div>
      {/snippet}
    </Dialog.Content>
  </Dialog.Portal>
</Dialog.Root>

<style>
  .veil {
    position: fixed;
    inset: 0;
    z-index: 10;
    background: #07080dad;
  }
  .dialog {
    position: fixed;
    inset: 0;
    z-index: 10;
    display: flex;
    flex-direction: column;
    max-width: calc(100vw - 2rem);
    height: fit-content;
    max-height: calc(100vh - 2rem);
    margin: auto;
    border: 1px solid var(--edge);
    border-radius: 0.9rem;
    background: var(--ground);
    box-shadow: var(--shadow);
    outline: none;
  }
  /* It stays in the middle unless they would lie on it. */
  .dialog.below-toasts {
    inset-block: calc(var(--toasts) + 0.75rem);
    align-self: safe center;
    max-height: calc(100vh - var(--toasts) - 1.125rem);
    margin-block: 0;
  }
  .top {
    gap: 1rem;
    padding: 0.9rem 0.9rem 0.4rem 1.4rem;
  }
  .on-paper .top {
    padding: 0.4rem 0.4rem 0;
  }
  .on-paper .top :global(.title) {
    height: 0;
    overflow: hidden;
  }
  .body {
    --padding-below: 1.3rem;
    padding: 0.4rem 1.4rem var(--padding-below);
    overflow: hidden auto;
    outline: none;
  }
  @container window (width < 56rem) {
    .dialog {
      max-width: calc(100vw - 0.75rem);
      max-height: calc(100vh - 0.75rem);
    }
    .top {
      padding-block: 0.4rem 0;
    }
  }
</style>
