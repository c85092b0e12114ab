<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import { LIMITS } from '@shared/fields';
  import type { Finding, Match, Matches } from '@shared/revising';
  import { counted } from '@shared/words';
  import { useCampaign } from '../campaign/context';
  import { request } from '../campaign/ipc';
  import { live } from '../campaign/live.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import TextField from '../ui/TextField.svelte';
  import Tick from '../ui/Tick.svelte';

  const PAGE = 100;
  /** One letter can be everywhere in a long campaign, so the search waits for the rest of the word. */
  const PAUSE_MS = 150;

  const { onclose }: { onclose: () => void } = $props();
  const campaign = useCampaign();
  const typed = $state({ find: '', replacement: '', matchCase: false, wholeWords: false });
  let limit = $state(PAGE);
  let busy = $state(false);
  const spared = new SvelteSet<string>();
  const soughtIn = ({ find, matchCase, wholeWords }: Finding): string =>
    JSON.stringify([find, matchCase, wholeWords]);
  const sought = $derived(soughtIn(typed));

  $effect(() => {
    void sought;
    spared.clear();
    limit = PAGE;
  });

  const preview = live(() => (typed.find ? look({ ...typed }, limit) : null));
  const { count, matches, inMentions } = $derived(
    preview.current ?? { count: 0, matches: [], inMentions: 0 },
  );
  const chosen = $derived(count - spared.size);
  const whyNot = $derived(
    campaign.view.readOnly ??
      (chosen > 0 && preview.current?.sought === sought ? null : 'There is nothing to replace.'),
  );

  async function look(finding: Finding, most: number): Promise<(Matches & { sought: string }) | undefined> {
    await new Promise((done) => setTimeout(done, PAUSE_MS));
    if (JSON.stringify(finding) !== JSON.stringify(typed)) return undefined;
    await campaign.writer.flush();
    const found = await request('journal:find', { campaign: campaign.id, ...finding, limit: most });
    return found && { ...found, sought: soughtIn(finding) };
  }

  async function replace(): Promise<void> {
    if (whyNot || busy) return;
    busy = true;
    const replaced = await campaign.revisions.replace({ ...typed }, [...spared]);
    busy = false;
    if (replaced === undefined) return;
    onclose();
    campaign.revisions.offerBack(`Replaced ${counted(replaced, 'match', 'matches')}.`);
  }

  function follow(target: NonNullable<Match['target']>): void {
    onclose();
    if ('entry' in target) void campaign.journal.seek(target.entry, target.order);
    else if ('subject' in target) campaign.opened = target.subject;
  }
</script>

<Dialog title="Find and replace" width={48} {onclose}>
  <div class="stack">
    <div class="row">
      <TextField grow label="Find" maxlength={LIMITS.line} bind:value={typed.find} />
      <TextField grow label="Replace with" maxlength={LIMITS.line} bind:value={typed.replacement} />
    </div>
    <div class="row options">
      <Tick label="Match case" bind:checked={typed.matchCase} />
      <Tick label="Whole words" bind:checked={typed.wholeWords} />
    </div>
    <div class="matches on-paper" role="group" aria-label="Matches">
      {#each matches as match, index (match.id)}
        {const { id, where, target } = $derived(match)}
        {#if where !== matches[index - 1]?.where}<h3 class="heading" dir="auto">{where}</h3>{/if}
        <div class={['match', { spared: spared.has(id) }]}>
          <label>
            <input
              type="checkbox"
              checked={!spared.has(id)}
              onchange={() => spared.delete(id) || spared.add(id)}
            />
            <!-- prettier-ignore -->
            <span class="prose" dir="auto">{match.before}{#if spared.has(id)}<mark>{match.found}</mark>{:else}<del>{match.found}</del><ins>{match.replacement}</ins>{/if}{match.after}</span>
          </label>
          {#if match.secret}<span class="secret-mark small"><Icon name="lock" />Secret</span>{/if}
          {#if target}<button class="button plain small" onclick={() => follow(target)}>Go there</button>{/if}
        </div>
      {:else}
        <p class="prose hint">
          {preview.current
            ? 'Those words are nowhere in your writing.'
            : 'Passages, interpretations, questions, titles, summaries and notes are all searched. You will see every change before it is made.'}
        </p>
      {/each}
      {#if count > matches.length}
        <button class="button plain small" onclick={() => (limit *= 3)}> Show more </button>
      {/if}
    </div>
    <div class="row">
      <p class="grow hint" role="status">
        {#if preview.current}{preview.current.more ? 'At least ' : ''}{counted(
            count,
            'match',
            'matches',
          )}.{/if}
        {#if inMentions > 0}
          {counted(inMentions, 'mention')} will stay: rename whoever is mentioned to change {inMentions > 1
            ? 'those'
            : 'that'}.
        {/if}
      </p>
      <button class="button primary" aria-disabled={!!whyNot || busy} title={whyNot} onclick={replace}>
        {busy ? 'Replacing…' : spared.size > 0 ? 'Replace those ticked' : 'Replace all'}
      </button>
    </div>
  </div>
</Dialog>

<style>
  .options {
    gap: 1.2rem;
  }
  .matches {
    height: min(24rem, 100vh - 18rem);
    min-height: 6rem;
    padding: 0.7rem 0.6rem 0.7rem 1rem;
    overflow-y: auto;
    border-radius: var(--radius);
  }
  h3 {
    margin: 0.7rem 0 0.15rem;
  }
  h3:first-child {
    margin-top: 0;
  }
  .match,
  label {
    display: flex;
    align-items: baseline;
    gap: 0.6rem;
  }
  label {
    flex: 1;
    min-width: 0;
    padding-block: 0.15rem;
    cursor: pointer;
  }
  .match > :not(label) {
    flex: none;
  }
  .spared .prose {
    color: var(--quiet);
  }
  del {
    color: var(--bad);
  }
  ins {
    margin-inline-start: 0.2em;
    background: color-mix(in srgb, var(--good) 16%, transparent);
    text-decoration-color: var(--good);
  }
  mark {
    background: var(--hover);
    color: inherit;
  }
</style>
