<script lang="ts">
  import { onMount } from 'svelte';
  import { invoke, request } from '../../campaign/ipc';
  import Dialog from '../../ui/Dialog.svelte';
  import Advice from './Advice.svelte';
  import Asking from './Asking.svelte';
  import { phones } from './phones.svelte';

  const { campaign, onclose }: { campaign: string; onclose: () => void } = $props();

  /** It brings a new code when the last has run out, and finds a hotspot that has just been turned on. */
  const RENEW_MS = 2_000;

  let trouble = $state('');
  let chosen: string | undefined = $state();
  let renewing: ReturnType<typeof setInterval> | undefined;
  const invitation = $derived(phones.status?.invitation);
  const ways = $derived(invitation?.ways ?? []);
  const way = $derived(ways.find(({ address }) => address === chosen) ?? ways[0]);
  const admitted = $derived(phones.status?.guests.filter(({ state }) => state !== 'asking') ?? []);

  async function invite(): Promise<void> {
    const invited = await invoke('lan:invite', { campaign });
    trouble = invited.ok ? '' : invited.refusal.message;
    if (invited.ok) phones.status = invited.value;
  }

  function stop(): void {
    clearInterval(renewing);
    void request('lan:stop', {});
    onclose();
  }

  onMount(() => {
    void invite();
    renewing = setInterval(invite, RENEW_MS);
    return () => {
      clearInterval(renewing);
      // With nobody connected, there is nothing left to listen for.
      void invoke(phones.status?.guests.length ? 'lan:end-invitation' : 'lan:stop', {});
    };
  });
</script>

<Dialog title="Invite phones" width={46} {onclose}>
  <div class="whole">
    {#if trouble}
      <p role="alert">{trouble}</p>
    {:else if invitation && !way}
      <p role="alert">
        This laptop is on no local network. Join a Wi-Fi, or turn on its hotspot, and the code will show here.
      </p>
    {/if}
    <div class="halves">
      {#if invitation && way}
        <div class="way">
          <svg role="img" aria-label="QR code for {way.address}" viewBox="0 0 {way.qr.size} {way.qr.size}">
            <path d={way.qr.path} />
          </svg>
          {#if ways.length > 1}
            <select class="field" aria-label="Network" bind:value={() => way.address, (to) => (chosen = to)}>
              {#each ways as { network, address } (address)}<option value={address}>{network}</option>{/each}
            </select>
          {/if}
        </div>
      {/if}
      <div class="beside">
        {#if invitation && way}
          <p class="prose">
            Scan this with a phone’s camera. On a tablet or a TV, open the address and type the code.
          </p>
          <dl>
            <dt>Address</dt>
            <dd aria-label="Address">{way.address}</dd>
            <dt>Code</dt>
            <dd class="code" aria-label="Code">{invitation.code}</dd>
          </dl>
        {/if}
        <Asking />
        <ul aria-label="Connected">
          {#each admitted as { id, label, device, state } (id)}
            <li>
              <span class={['light', state]}></span>
              <b class="truncated" dir="auto">{label}</b>
              <span class="fine-print">{device}, {state === 'here' ? 'connected' : 'away'}</span>
              <button
                class="button small"
                aria-label="Remove {label}"
                onclick={() => request('lan:dismiss', { guest: id })}
              >
                Remove
              </button>
            </li>
          {:else}
            <li class="fine-print">Nobody has joined yet.</li>
          {/each}
        </ul>
      </div>
    </div>
    <Advice several={ways.length > 1} />
    <footer class="form-foot">
      <p class="fine-print">
        The code works only while this is open. Nothing goes to the internet, but traffic on the local network
        is not encrypted.
      </p>
      <button class="button" onclick={stop}>Stop phones</button>
      <button class="button primary" onclick={onclose}>Done</button>
    </footer>
  </div>
</Dialog>

<style>
  .whole,
  .way,
  .beside,
  ul {
    display: grid;
    align-content: start;
    gap: 0.8rem;
  }
  .halves {
    display: flex;
    flex-wrap: wrap;
    gap: 1.4rem;
  }
  .way {
    width: 16rem;
  }
  /* A camera needs dark on light, whatever the theme. */
  svg {
    border-radius: 0.6rem;
    background: #fff;
    fill: #000;
    shape-rendering: crispEdges;
    forced-color-adjust: none;
  }
  .beside {
    flex: 1 1 20rem;
    grid-template-columns: minmax(0, 1fr);
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: baseline;
    gap: 0.2rem 1rem;
    margin: 0;
  }
  dt {
    color: var(--quiet);
  }
  dd {
    margin: 0;
    font-size: 1.2rem;
    user-select: text;
  }
  .code {
    color: var(--accent);
    font-size: 2rem;
    font-weight: 600;
    letter-spacing: 0.18em;
  }
  ul {
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
  }
  li,
  footer {
    display: flex;
    align-items: center;
    gap: 0.6rem;
  }
  li .fine-print,
  footer p {
    flex: 1;
  }
  li .fine-print {
    white-space: nowrap;
  }
  .light {
    flex: none;
    width: 0.6rem;
    height: 0.6rem;
    border: 1px solid var(--quiet);
    border-radius: 50%;
  }
  .here {
    border-color: var(--good);
    background: var(--good);
  }
  /* With large text, the address and the code stay beside the picture. */
  @container window (width < 48rem) {
    .way {
      width: 12rem;
    }
  }
</style>
