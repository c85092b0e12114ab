<script lang="ts">
  import { useCampaign } from '../campaign/context';
  import { invoke } from '../campaign/ipc';
  import { saving } from '../campaign/saving.svelte';
  import { safekeeping } from './safekeeping.svelte';

  const { id: campaign } = useCampaign();
  let copies: string[] = $state.raw([]);

  /** A sync tool can bring one at any time. A seat that may not see them is told of none. */
  async function look(): Promise<void> {
    const listed = await invoke('versions:list', { campaign });
    copies = listed.ok ? listed.value.filter(({ settled }) => !settled).map(({ copy }) => copy) : [];
    if (!listed.ok && listed.refusal.code === 'changed-on-disk') saving.failure = 'changed-on-disk';
  }

  $effect(() => {
    if (!safekeeping.comparing) void look();
  });
</script>

<svelte:window onfocus={look} />

{#if copies[0] && !saving.failure}
  <section class="row" aria-label="Other versions">
    <p role="alert">
      <b>Played in two places.</b> A sync tool has left
      {copies.length > 1 ? `${copies.length} other versions` : 'another version'} of this campaign, with play that
      is not here.
    </p>
    <button class="button small" onclick={() => (safekeeping.comparing = copies[0] ?? null)}>
      Compare them
    </button>
  </section>
{/if}

<style>
  section {
    padding: 0.6rem 1rem;
    border-top: 1px solid var(--accent);
    background: var(--raised);
  }
</style>
