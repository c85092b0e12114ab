<script lang="ts">
  import { cardName } from '@shared/cards';
  import type { Returning } from '@shared/oracle';
  import { useCampaign } from '../campaign/context';
  import { request } from '../campaign/ipc';
  import { live } from '../campaign/live.svelte';
  import RuleLink from '../rules/RuleLink.svelte';
  import Icon from '../ui/Icon.svelte';

  /** They are shown one at a time, so that the cards keep their room. It needs at least one. */
  const { returning }: { returning: Returning[] } = $props();
  const campaign = useCampaign();

  let turns = $state(0);
  const at = $derived(turns % returning.length);
  const { subject, name, card, secret, broughtBack, awards } = $derived(returning[at] as Returning);
  const last = live(async () => {
    const asked = { campaign: campaign.id, subject, limit: 1, written: true };
    return { subject: asked.subject, words: (await request('story:appearances', asked))?.appearances[0] };
  });

  function bringBack(award: number | null): void {
    void campaign.send({ type: 'oracle', command: { type: 'bring-back', subject, award } });
  }
</script>

<section aria-label="Who returns">
  <div class="row">
    <button class="title" title="Show their page" onclick={() => (campaign.opened = subject)}>
      <bdi>{name}</bdi> returns
    </button>
    <span class="hint grow">with <RuleLink rule="Significators">{cardName(card.id)}</RuleLink></span>
    {#if secret}<span class="secret-mark small"><Icon name="lock" />Only you are told</span>{/if}
    {#if returning.length > 1}
      <button class="button small plain" onclick={() => turns++}>{at + 1} of {returning.length}: next</button>
    {/if}
  </div>
  {#if last.current?.subject === subject}
    {const { words } = $derived(last.current)}
    {#if words}
      <p class="words">
        <span class="fine-print">Your last words, in session {words.session}, scene {words.scene}:</span>
        <i dir="auto">{words.words.map(({ text }) => text).join('')}</i>
      </p>
    {:else}
      <p class="hint">You have written nothing of them yet.</p>
    {/if}
  {/if}
  {#if broughtBack}
    <p class="hint">Back in the story.</p>
  {:else if !secret}
    <div class="row tight">
      {#each awards as label, award (award)}
        <button class="button small" onclick={() => bringBack(award)}>{label}</button>
      {:else}
        <button class="button small" onclick={() => bringBack(null)}>Bring back into the story</button>
      {/each}
    </div>
  {/if}
</section>

<style>
  section {
    display: grid;
    flex: 0 1 auto;
    gap: 0.3rem;
    padding: 0.6rem 0.75rem;
    overflow: hidden auto;
    border-bottom: 1px solid var(--rule);
  }
  .title {
    color: var(--accent);
  }
  .words {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
  i {
    font: italic 1.08rem/1.25 var(--prose-font);
  }
</style>
