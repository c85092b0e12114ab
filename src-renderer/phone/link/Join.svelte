<script lang="ts">
  import { onMount } from 'svelte';
  import { CODE_DIGITS, type Parting, type Welcome } from '@shared/lan/protocol';
  import type { Outcome } from '@shared/outcome';
  import { ONLOOKER } from '@shared/seats';
  import { link } from './link.svelte';
  import Notice from './Notice.svelte';

  const { why }: { why: Parting } = $props();

  const REASONS: Record<Parting, string> = {
    unknown: 'Type the code that the laptop shows.',
    declined: 'The laptop said no.',
    unanswered: 'Nobody answered at the laptop. Ask again.',
    dismissed: 'The laptop has taken this place back.',
    replaced: 'Another phone now has this seat.',
    ended: 'The laptop has stopped phones. Scan its new code when you play again.',
    'other-tab': 'This table is open in another tab.',
  };
  const UNREACHED = 'The laptop did not answer. Is this on the same Wi-Fi, and are phones still invited?';

  let code = $state('');
  let welcome: Welcome | null = $state.raw(null);
  let trouble = $state('');
  let busy = $state(false);

  async function post<T>(seat?: string): Promise<Outcome<T> | undefined> {
    busy = true;
    const body = JSON.stringify({ code: code.replace(/\D/g, ''), seat });
    const outcome = await fetch('/join', { method: 'POST', body })
      .then((response) => response.json() as Promise<Outcome<T>>)
      .catch(() => undefined);
    busy = false;
    trouble = !outcome ? UNREACHED : outcome.ok ? '' : outcome.refusal.message;
    return outcome;
  }

  async function knock(): Promise<void> {
    const outcome = await post<Welcome>();
    welcome = outcome?.ok ? outcome.value : null;
  }

  async function ask(seat: string): Promise<void> {
    if ((await post(seat))?.ok) link.connect();
    else welcome = null;
  }

  /** The QR code carries it. */
  function takeCode(): void {
    if (!location.hash) return;
    code = location.hash.slice(1);
    history.replaceState(null, '', '/');
    void knock();
  }

  onMount(takeCode);
</script>

<svelte:window onhashchange={takeCode} />

<Notice title={welcome?.name ?? 'Wheelhouse'}>
  {#if welcome}
    <p class="prose">
      {welcome.seats.length > 0
        ? 'Who are you playing?'
        : 'There is no player’s seat yet. Create a character at the laptop first.'}
    </p>
    {#each welcome.seats as { id, label, taken } (id)}
      <button class={['button', { primary: !taken }]} disabled={busy} dir="auto" onclick={() => ask(id)}>
        {label}{taken ? ' (has a phone)' : ''}
      </button>
    {:else}
      <button class="button" disabled={busy} onclick={knock}>Look again</button>
    {/each}
    <button class="button plain" disabled={busy} onclick={() => ask(ONLOOKER)}>Be the display</button>
  {:else if why === 'other-tab'}
    <p class="prose" role="status">{REASONS[why]}</p>
    <button class="button primary" onclick={() => link.connect()}>Play here</button>
  {:else}
    <p class="prose" role="status">{REASONS[why]}</p>
    <form onsubmit={knock}>
      <input
        class="field"
        aria-label="Code"
        inputmode="numeric"
        autocomplete="off"
        placeholder={'·'.repeat(CODE_DIGITS)}
        maxlength={CODE_DIGITS + 2}
        required
        bind:value={code}
      />
      <button class="button primary" disabled={busy}>Join</button>
    </form>
  {/if}
  {#if trouble}<p class="trouble" role="alert">{trouble}</p>{/if}
</Notice>

<style>
  form {
    display: grid;
    gap: 1.1rem;
  }
  input {
    font-size: 2rem;
    letter-spacing: 0.3em;
    text-align: center;
  }
  .button {
    justify-content: center;
    min-height: 3.2rem;
    font-size: 1.1rem;
    white-space: normal;
  }
  .trouble {
    color: var(--bad);
  }
</style>
