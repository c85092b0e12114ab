<script lang="ts">
  import { tick } from 'svelte';
  import type { Appearance, AppearancePage } from '@shared/appearances';
  import type { Subject } from '@shared/subjects';
  import { counted, figure } from '@shared/words';
  import { useCampaign } from '../../campaign/context';
  import { request } from '../../campaign/ipc';
  import { live } from '../../campaign/live.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { lastSeenWords } from '../words';

  const PAGE = 20;

  const { subject, onleave }: { subject: Subject; onleave?: () => void } = $props();
  const campaign = useCampaign();
  const id = $derived(subject.id);
  /** Where each page before this one ended. Another subject starts afresh. */
  let turned: { of: string; dismissed: boolean; ends: number[] } | null = $state.raw(null);
  const { dismissed, ends } = $derived.by(() =>
    turned?.of === id ? turned : { dismissed: false, ends: [] },
  );
  const answer = live(() => {
    void campaign.journal.version;
    const asked = { campaign: campaign.view.id, subject: id, limit: PAGE, before: ends.at(-1), dismissed };
    return request('story:appearances', asked).then((found) => ({ of: asked.subject, found }));
  });
  const page: AppearancePage | undefined = $derived(
    answer.current?.of === id ? answer.current.found : undefined,
  );
  let heading: HTMLElement | undefined = $state();

  function turn(to: { dismissed?: boolean; ends: number[] }): void {
    turned = { of: id, dismissed, ...to };
    heading?.focus();
  }

  async function follow({ entry, order }: Appearance): Promise<void> {
    onleave?.();
    await tick();
    await campaign.journal.seek(entry, order);
  }

  async function dismiss({ entry, secret }: Appearance): Promise<void> {
    const last = dismissed && page?.dismissed === 1;
    heading?.focus();
    const command = {
      type: 'dismiss-appearance',
      subject: id,
      entry,
      dismissed: !dismissed,
      secret,
    } as const;
    if ((await campaign.changeWorld(command)) && last) turn({ dismissed: false, ends: [] });
  }
</script>

<section aria-label="In the story">
  <h3 class="heading" tabindex="-1" bind:this={heading}>
    {#if dismissed}Dismissed{:else}In the story{page?.count
        ? ` · ${page.count === 1 ? 'once' : counted(page.count, 'time')}`
        : ''}{/if}
  </h3>
  {#if page}
    {const { appearances, more } = $derived(page)}
    {const [latest] = $derived(appearances)}
    {#if latest && !dismissed && ends.length === 0}
      <p class="fine-print seen">{lastSeenWords(latest, campaign.revisions.place)}</p>
    {:else if page.count === 0 && !dismissed}
      <p class="hint">Nowhere yet. Write the name in the journal, with or without an @.</p>
    {/if}
    <ul>
      {#each appearances as appearance, index (appearance.entry)}
        {const above = $derived(appearances[index - 1])}
        {const { session, scene, title, words, how, secret } = $derived(appearance)}
        <li>
          <button
            class="list-button prose"
            title="Session {session}, scene {scene}"
            onclick={() => follow(appearance)}
          >
            <b class={{ unseen: above?.session === session && above.scene === scene }} dir="auto">
              {title ? title.replace(/(?<![.!?…])$/, '.') : `Session ${session}, scene ${scene}.`}
            </b>
            <!-- prettier-ignore -->
            <span class={{ hint: how === 'played' }} dir="auto">{#each words as { text, found }, at (at)}{#if found}<mark>{text}</mark>{:else}{text}{/if}{/each}</span>
            {#if secret}<span class="secret-mark small">
                <Icon name="lock" /><span class="unseen">secret</span>
              </span>{/if}
          </button>
          {#if how === 'recognised' && !campaign.view.readOnly}
            <button
              class={['button plain small', { dismiss: !dismissed }]}
              aria-label={dismissed ? 'Restore' : `Dismiss: this is not ${subject.name}`}
              title={dismissed ? undefined : `This is not ${subject.name}`}
              onclick={() => dismiss(appearance)}
            >
              {dismissed ? 'Restore' : '✕'}
            </button>
          {/if}
        </li>
      {/each}
    </ul>
    <div class="row tight">
      {#if ends.length > 0}
        <button class="button small" onclick={() => turn({ ends: ends.slice(0, -1) })}>Later</button>
      {/if}
      {#if more}
        <button
          class="button small"
          onclick={() => turn({ ends: [...ends, appearances.at(-1)?.order ?? 0] })}
        >
          Earlier
        </button>
        {#if !dismissed}
          <span class="fine-print">
            {figure(ends.length * PAGE + 1)} to {figure((ends.length + 1) * PAGE)}
          </span>
        {/if}
      {/if}
      {#if dismissed || page.dismissed > 0}
        <button class="button small plain" onclick={() => turn({ dismissed: !dismissed, ends: [] })}>
          {dismissed ? 'Back to the story' : `${figure(page.dismissed)} dismissed`}
        </button>
      {/if}
    </div>
  {/if}
</section>

<style>
  .seen::first-letter {
    text-transform: uppercase;
  }
  ul {
    margin: 0.1rem -0.4rem 0.3rem;
  }
  li {
    display: flex;
    align-items: start;
  }
  .prose {
    position: relative;
    min-width: 0;
    padding: 0.25rem 0.4rem;
    font-size: 1.08rem;
    line-height: 1.3;
    outline-offset: -2px;
  }
  mark {
    background: none;
    color: var(--accent);
  }
  .dismiss {
    min-width: 1.6rem;
    margin-top: 0.15rem;
  }
</style>
