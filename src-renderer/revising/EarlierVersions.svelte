<script lang="ts">
  import { diffWordsWithSpace } from 'diff';
  import type { Entry } from '@shared/journal';
  import { asText } from '@shared/prose';
  import type { Wording } from '@shared/revising';
  import { counted } from '@shared/words';
  import { useCampaign } from '../campaign/context';
  import { request } from '../campaign/ipc';
  import { live } from '../campaign/live.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import ShowMore from '../ui/ShowMore.svelte';
  import Tick from '../ui/Tick.svelte';
  import { when } from '../ui/when';

  /** Past this many changed words, comparing is slow and shows nothing that reading would not. */
  const MOST_CHANGES = 1_500;

  const { entry, onclose }: { entry: Entry; onclose: () => void } = $props();
  const campaign = useCampaign();
  const read = live(async () => {
    const where = { campaign: campaign.id, entry: entry.id };
    await Promise.resolve().then(() => campaign.writer.flush());
    const [versions = [], now] = await Promise.all([
      request('journal:versions', where),
      request('journal:read', { campaign: where.campaign, key: where.entry }),
    ]);
    return { versions, now: now?.text ?? '' };
  });
  const { versions, now } = $derived(read.current ?? { versions: [], now: '' });
  const current = $derived(versions[0] && asText(versions[0].body) === now ? versions[0] : undefined);
  let chosen = $derived(versions.find((each) => each !== current) ?? current);
  let all = $state(false);
  const listed = $derived(versions.filter(({ fleeting }) => all || !fleeting));
  let comparing = $state(true);
  const parts = $derived.by(() => {
    const value = asText(chosen?.body ?? []);
    const changes = comparing ? diffWordsWithSpace(value, now, { maxEditLength: MOST_CHANGES }) : undefined;
    return changes ?? [{ value, added: false, removed: false }];
  });

  const timeOf = ({ at }: Wording): string =>
    `${when(at)}, ${new Date(at).toLocaleTimeString('en-GB', { timeStyle: 'short' })}`;

  async function restore({ version }: Wording): Promise<void> {
    const { revisions } = campaign;
    if (!(await revisions.revise([{ type: 'restore', entry: entry.id, version }]))) return;
    onclose();
    revisions.offerBack('The earlier words are restored.');
  }
</script>

<Dialog title="Earlier versions" width={54} {onclose}>
  {#if chosen && versions.some((each) => each !== current)}
    <div class="both">
      <div class="versions" role="group" aria-label="Versions">
        {#each listed as each (each.version)}
          <button class="list-button" aria-pressed={each === chosen} onclick={() => (chosen = each)}>
            <span class="time">{each === current ? 'As it is now' : timeOf(each)}</span>
            <span class="hint">
              {counted(each.words, 'word')}
              {#if each.secret}<span class="secret-mark"><Icon name="lock" />Secret</span>{/if}
            </span>
          </button>
        {/each}
        <ShowMore more={versions.length - listed.length} bind:all />
      </div>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <!-- prettier-ignore -->
      <section class="on-paper prose" aria-label="The words of this version" dir="auto" tabindex="0">{#each parts as { value, added, removed }, index (index)}{#if added}<del>{value}</del>{:else if removed}<ins>{value}</ins>{:else}{value}{/if}{/each}</section>
    </div>
    <div class="row foot form-foot">
      <div class="grow">
        <Tick label="Mark what restoring would bring back and take out" bind:checked={comparing} />
      </div>
      {#if chosen.secret && !entry.secret}
        <span class="problem">Everyone will be able to read it.</span>
      {/if}
      {#if !campaign.view.readOnly}
        <button
          class="button primary"
          aria-disabled={chosen === current}
          title={chosen === current ? 'These are its words now.' : undefined}
          onclick={() => chosen && chosen !== current && restore(chosen)}
        >
          Restore this version
        </button>
      {/if}
    </div>
  {:else if read.current}
    <p class="hint">Nothing has been changed here yet. Whenever you revise it, the earlier words are kept.</p>
  {/if}
</Dialog>

<style>
  .both {
    display: grid;
    grid-template-columns: 12rem minmax(0, 1fr);
    gap: 1rem;
    height: min(28rem, 100vh - 12rem);
  }
  .versions,
  section {
    overflow-y: auto;
  }
  .versions button {
    display: grid;
    padding: 0.45rem 0.6rem;
    border-radius: 0.35rem;
  }
  .versions [aria-pressed='true'] {
    background: var(--hover);
    box-shadow: inset 2px 0 var(--accent);
  }
  .time::first-letter {
    text-transform: uppercase;
  }
  section {
    padding: 1rem 1.3rem;
    border-radius: var(--radius);
    white-space: pre-wrap;
  }
  ins {
    background: color-mix(in srgb, var(--good) 16%, transparent);
    text-decoration-color: var(--good);
  }
  del {
    color: var(--bad);
  }
  ins + del {
    margin-inline-start: 0.2em;
  }
  .foot {
    margin-top: 0.9rem;
  }
</style>
