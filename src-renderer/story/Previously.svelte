<script lang="ts">
  import type { Snippet } from 'svelte';
  import { RECAP_PARTS, recapHeading, recapLines, type Recap, type RecapPart } from '@shared/previously';
  import { useCampaign } from '../campaign/context';
  import { invoke, request } from '../campaign/ipc';
  import { live } from '../campaign/live.svelte';
  import { show, staged } from '../campaign/stage.svelte';
  import { preferences } from '../local/preferences.svelte';
  import Icon from '../ui/Icon.svelte';
  import { toasts } from '../ui/toasts.svelte';

  /** An empty note means that the part is still as it was made, so one that has been cleared holds this. */
  const CLEARED = '\n';

  /** More buttons, beside its own. */
  const { children }: { children?: Snippet } = $props();
  const campaign = useCampaign();
  const { writer } = campaign;
  let session: number | undefined = $state();
  let editing = $state(false);
  let saving = $state(false);
  const answer = live(() =>
    campaign.journal.version >= 0
      ? request('story:previously', { campaign: campaign.view.id, session }).then((recap) => ({ recap }))
      : null,
  );
  const recap = $derived(answer.current?.recap);
  const other = $derived(recap?.sessions.find((each) => each !== recap.session));

  function textOf({ key, made, text }: RecapPart): string {
    const own = writer.textOf(key);
    return own === undefined ? text : own || made;
  }

  $effect(() => {
    for (const { key } of (editing && recap?.parts) || [])
      if (writer.textOf(key) === undefined) void writer.load(key);
  });

  function putUp(told: Recap): void {
    const parts = told.parts
      .map((part) => ({ heading: RECAP_PARTS[part.id], text: textOf(part).trim() }))
      .filter(({ text }) => text);
    void show(campaign, { kind: 'previously', title: recapHeading(told), parts });
  }

  async function save(): Promise<void> {
    if (saving) return;
    saving = true;
    await writer.flush();
    const { paper } = preferences.exportChoices;
    const exported = await request('export:previously', {
      campaign: campaign.id,
      session: recap?.session,
      paper,
    });
    saving = false;
    if (!exported) return;
    toasts.tell(`The page is exported to ${exported.path}`, {
      label: 'Show in folder',
      run: () => invoke('export:reveal', {}),
    });
    if (exported.warnings.length > 0) toasts.refuse(exported.warnings.join(' '));
  }
</script>

<div class="stack recap">
  <div class="top">
    <h2 class="title large">Previously</h2>
    {#if recap}<p class="prose hint" dir="auto">{recapHeading(recap)}</p>{/if}
  </div>
  {#if recap}
    <div class="parts">
      {#each recap.parts as part (part.key)}
        {const { id, key } = $derived(part)}
        {const text = $derived(textOf(part))}
        {#if editing || text.trim()}
          <div class={id}>
            <div class="split">
              <h3 class="heading flush">{RECAP_PARTS[id]}</h3>
              {#if editing && writer.textOf(key)}
                <button
                  class="button plain small"
                  aria-label="Make “{RECAP_PARTS[id]}” again from the journal"
                  onclick={() => writer.change(key, '')}
                >
                  Make it again
                </button>
              {/if}
            </div>
            {#if editing}
              <textarea
                class="field prose"
                dir="auto"
                aria-label={RECAP_PARTS[id]}
                readonly={writer.textOf(key) === undefined}
                value={text === CLEARED ? '' : text}
                oninput={({ currentTarget }) => writer.change(key, currentTarget.value || CLEARED)}
              ></textarea>
            {:else}
              <ul>
                {#each recapLines(text) as { lead, rest }, at (at)}
                  <li class="prose" dir="auto"><b>{lead}</b>{rest}</li>
                {/each}
              </ul>
            {/if}
          </div>
        {/if}
      {/each}
    </div>
    {#if editing}
      <p class="fine-print">
        The players can read this. A part that you change stays as you left it, and the rest follow the
        journal.
      </p>
    {/if}
  {:else if answer.current}
    <p class="prose hint">
      Play a scene, and this will tell what happened, who mattered and what is still open.
    </p>
  {/if}
  <div class="row">
    {@render children?.()}
    {#if recap}
      {#if !campaign.view.readOnly}
        <button class="button small" onclick={() => (editing = !editing)}>
          {#if editing}Done{:else}<Icon name="pen" />Edit{/if}
        </button>
      {/if}
      <button class="button small" aria-busy={saving} onclick={save}>
        {saving ? 'Setting the page…' : 'Save as a page for the players…'}
      </button>
      {#if staged(campaign)}
        <button class="button small" onclick={() => putUp(recap)}>
          <Icon name="display" />Show on the display
        </button>
      {/if}
      {#if other}
        <button class="button small plain" onclick={() => (session = other)}>Session {other} instead</button>
      {/if}
    {/if}
  </div>
</div>

<style>
  .recap {
    container-type: inline-size;
  }
  .top {
    padding-bottom: 0.6rem;
    border-bottom: 1px solid var(--rule);
    text-align: center;
  }
  .top p {
    font-style: italic;
  }
  .parts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
    gap: 0.8rem 1.6rem;
  }
  .scenes {
    grid-column: 1 / -1;
  }
  .split {
    min-height: 1.6rem;
  }
  .parts .prose {
    font-size: 1.08rem;
    line-height: 1.3;
  }
  li + li {
    margin-top: 0.3rem;
  }
</style>
