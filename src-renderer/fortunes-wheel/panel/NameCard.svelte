<script lang="ts">
  import { untrack } from 'svelte';
  import { parseCard } from '@shared/card-names';
  import { cardTitle, type Card, type CardId } from '@shared/cards';
  import CardPicker from '../../entering/CardPicker.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Tick from '../../ui/Tick.svelte';
  import { useUiState } from '../ui-state.svelte';

  /** Plays a card that is not on the screen. With a `real` hand that is the usual way, so the box takes the focus. */
  const { name, real }: { name: string; real: boolean } = $props();
  const ui = useUiState();
  const id = $props.id();
  let typed = $state('');
  let refused = $state('');
  let discarded: Card | null = $state.raw(null);
  let picking = $state(false);
  let night = $state(false);
  let box: HTMLInputElement | undefined = $state();

  const parsed = $derived(parseCard(typed));
  const blind = $derived(/^b(lind)?$/i.test(typed.trim()));

  async function play(card: Card, anyway = false): Promise<void> {
    [refused, discarded] = ['', null];
    await ui.table.play(
      { type: 'name-card', card, anyway },
      {
        onRefusal({ code, message }) {
          [refused, discarded] = [message, code === 'played-already' ? card : null];
          box?.select();
        },
      },
    );
  }

  function onsubmit(): void {
    if (blind) void ui.play({ type: 'choose-card', card: 'blind' });
    else if (parsed.ok) void play(parsed.value);
    else refused = parsed.refusal.message;
  }

  function onpick(card: CardId): void {
    picking = false;
    void play({ id: card, orientation: night ? 'night' : 'day' });
  }

  /** Another seat's move can bring this up while someone is writing. */
  function offerFocus(input: HTMLInputElement): void {
    const at = document.activeElement;
    if (real && !(at instanceof HTMLElement && at.isContentEditable && at.textContent)) input.focus();
  }

  /** The dialog for a real card hands the focus back to whatever opened it, so the box then takes it again. */
  let covered = false;
  function afterDialogs(input: HTMLInputElement): void {
    if (ui.table.entering.asked) covered = true;
    else if (covered) setTimeout(() => offerFocus(input));
    else untrack(() => offerFocus(input));
  }
</script>

<form class="row form-foot" {onsubmit}>
  <input
    class="field"
    aria-label="The card that {name} plays"
    aria-describedby={id}
    aria-invalid={!!refused}
    autocomplete="off"
    spellcheck="false"
    placeholder="8 of swords, tower reversed…"
    data-undoes-play
    bind:this={box}
    bind:value={typed}
    oninput={() => ([refused, discarded] = ['', null])}
    {@attach afterDialogs}
  />
  <button class={['button', { primary: real }]}>Play it<kbd aria-hidden="true">Enter</kbd></button>
  <button type="button" class="button plain" onclick={() => (picking = true)}>Pick…</button>
  <p {id} aria-live="polite">
    {#if refused}
      <span class="problem">{refused}</span>
    {:else if blind}
      <b>A blind draw</b>
    {:else if parsed.ok}
      <b>{cardTitle(parsed.value)}</b>
    {:else}
      <span class="hint">Type its name<span class="laptop-only">, or “b” to draw blind</span>.</span>
    {/if}
  </p>
  {#if discarded}
    {const card = $derived(discarded)}
    <button type="button" class="button small" onclick={() => play(card, true)}>Play it anyway</button>
  {/if}
</form>

{#if picking}
  <Dialog title="The card that {name} plays" width={46} onclose={() => (picking = false)}>
    <div class="stack">
      {#if real}<Tick label="Night (reversed)" bind:checked={night} />{/if}
      <CardPicker {onpick} />
    </div>
  </Dialog>
{/if}

<style>
  form {
    flex: 1 1 100%;
  }
  input {
    flex: 0 1 15rem;
    min-width: 0;
  }
  p {
    flex: 1 1 12rem;
  }
  @container pages (width < 32rem) and (height < 24rem) {
    input {
      flex: 1 1 6rem;
      width: 0;
    }
  }
</style>
