<script lang="ts">
  import { ONLOOKER } from '@shared/seats';
  import { request } from '../../campaign/ipc';
  import { phones } from './phones.svelte';

  const guests = $derived(phones.status?.guests ?? []);
  const isHeld = (seat: string): boolean =>
    seat !== ONLOOKER && guests.some((guest) => guest.seat === seat && guest.state !== 'asking');
</script>

<ul aria-label="Asking to join" aria-live="polite">
  {#each guests.filter(({ state }) => state === 'asking') as { id, seat, label, device, mark } (id)}
    <li>
      <b class="mark" title="The same number is on its screen">{mark}</b>
      <p>
        {device} asks to {#if seat === ONLOOKER}be <b>the display</b>{:else}play <b dir="auto">
            {label}
          </b>{/if}.
        {#if isHeld(seat)}<span class="fine-print">The phone that has this seat will lose it.</span>{/if}
      </p>
      <button class="button small primary" onclick={() => request('lan:admit', { guest: id })}>Let in</button>
      <button class="button small" onclick={() => request('lan:dismiss', { guest: id })}>No</button>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 0.4rem;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    padding: 0.5rem 0.7rem;
    border: 1px solid var(--accent);
    border-radius: 0.6rem;
    background: var(--raised);
  }
  .mark {
    color: var(--accent);
    font: 600 1.6rem/1 var(--title-font);
  }
  p {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  span {
    display: block;
  }
</style>
