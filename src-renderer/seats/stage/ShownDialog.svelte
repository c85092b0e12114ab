<script lang="ts">
  import { PIECE_NAMES } from '@shared/stage';
  import { matchesWords } from '@shared/words';
  import { useCampaign } from '../../campaign/context';
  import { direct } from '../../campaign/stage.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import TextField from '../../ui/TextField.svelte';

  const LISTED = 30;

  const { onclose }: { onclose: () => void } = $props();
  const campaign = useCampaign();
  const { shown, now, blank } = $derived(campaign.view.stage);
  let words = $state('');
  const found = $derived(
    shown.filter(({ kind, title }) => matchesWords(`${PIECE_NAMES[kind]} ${title}`, words)),
  );

  async function again(id: string): Promise<void> {
    const close = onclose;
    if (await direct(campaign, { type: 'show-again', shown: id })) close();
  }
</script>

<Dialog title="Shown so far" width={38} {onclose}>
  <div class="stack">
    <TextField label="Find" bind:value={words} />
    <ul>
      {#each found.slice(0, LISTED) as { id, kind, title } (id)}
        <li>
          <span class="hint kind">{PIECE_NAMES[kind]}</span>
          <span class="truncated what"><bdi>{title}</bdi></span>
          {#if id === now && !blank}<span class="hint">On the display</span>
          {:else}<button class="button small" aria-label="Show again: {title}" onclick={() => again(id)}>
              Show again
            </button>{/if}
          <button
            class="button small plain"
            aria-label="Take back {title}"
            onclick={() => direct(campaign, { type: 'take-back', shown: id })}
          >
            Take back
          </button>
        </li>
      {:else}
        <li class="hint">
          {shown.length > 0 ? 'Nothing shown has those words.' : 'Nothing is left with the players.'}
        </li>
      {/each}
    </ul>
    <p class="fine-print">
      {#if found.length > LISTED}These are the latest {LISTED} of {found.length}.{/if}
      Players with phones can look at these until you take them back.
    </p>
  </div>
</Dialog>

<style>
  .kind {
    flex: 0 0 4.5rem;
  }
  .what {
    flex: 1;
    min-width: 0;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0.2rem 0;
  }
</style>
