<script lang="ts">
  import { ONLOOKER } from '@shared/seats';
  import { counted } from '@shared/words';
  import { phones } from './phones.svelte';

  /** It shows for as long as the laptop listens, and names any seat whose phone is gone. */
  const seated = $derived(
    phones.status?.guests.filter(({ seat, state }) => seat !== ONLOOKER && state !== 'asking'),
  );
  const away = $derived(seated?.filter(({ state }) => state === 'away').map(({ label }) => label) ?? []);
</script>

{#if seated}
  <button
    class="button small plain"
    title="Invite, remove or stop phones"
    onclick={() => (phones.inviting = true)}
  >
    <span class="truncated" dir="auto">
      {away.length > 0
        ? `Away: ${away.join(', ')}`
        : seated.length > 0
          ? counted(seated.length, 'phone')
          : 'Phones on'}
    </span>
  </button>
{/if}

<style>
  span {
    max-width: 9rem;
  }
</style>
