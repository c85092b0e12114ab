<script lang="ts" module>
  /** While a dialog is open, the toasts go to the top of the window and it keeps below them. */
  export const overlays = $state({ dialogs: 0, toastsHeight: 0 });
</script>

<script lang="ts">
  import { toasts, type Toast } from './toasts.svelte';

  /** The table has its controls at the foot, and every other page at the head, but for an editor's last row. */
  const { atFoot = false }: { atFoot?: boolean } = $props();

  function remedy(toast: Toast): void {
    toasts.dismiss(toast.id);
    void toast.remedy?.run();
  }
</script>

<section
  aria-label="Messages"
  aria-live="polite"
  class={overlays.dialogs > 0 ? 'above-dialog' : { 'at-foot': atFoot }}
  bind:offsetHeight={overlays.toastsHeight}
>
  {#each toasts.list as toast (toast.id)}
    <div class="toast {toast.kind}">
      <p role={toast.kind === 'news' ? undefined : 'alert'}>{toast.message}</p>
      {#if toast.remedy}<button class="button small" onclick={() => remedy(toast)}>
          {toast.remedy.label}
        </button>{/if}
      <button class="button plain icon small" aria-label="Dismiss" onclick={() => toasts.dismiss(toast.id)}>
        ✕
      </button>
    </div>
  {/each}
</section>

<style>
  section {
    position: fixed;
    inset: 3.5rem 0 auto;
    top: calc(anchor(--pages top, 3rem) + 0.5rem);
    z-index: 30;
    display: grid;
    justify-items: center;
    gap: 0.4rem;
    pointer-events: none;
  }
  .above-dialog {
    top: 0.375rem;
  }
  .at-foot {
    inset: auto 0 4.5rem;
  }
  .toast {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    max-width: min(30rem, 90vw);
    padding: 0.5rem 0.5rem 0.5rem 0.9rem;
    border: 1px solid var(--edge);
    border-left: 3px solid var(--accent);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: var(--shadow);
    pointer-events: auto;
    animation: arrive 0.18s ease-out;
  }
  .refusal,
  .warning {
    border-left-color: var(--bad);
  }
  p {
    overflow-wrap: anywhere;
  }
  @keyframes arrive {
    from {
      translate: 0 -0.5rem;
    }
  }
</style>
