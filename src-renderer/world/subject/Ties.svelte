<script lang="ts">
  import type { Subject, Tie } from '@shared/subjects';
  import { useCampaign } from '../../campaign/context';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Menu from '../../ui/Menu.svelte';
  import type { MenuItem } from '../../ui/menu-item';
  import ShowMore from '../../ui/ShowMore.svelte';
  import TextField from '../../ui/TextField.svelte';
  import TieDialog from './TieDialog.svelte';

  const AT_FIRST = 12;

  const { subject }: { subject: Subject } = $props();
  const campaign = useCampaign();
  const ties = $derived(
    campaign.ties
      .filter(({ from, to }) => from === subject.id || to === subject.id)
      .sort((one, other) => Number(!!one.ended) - Number(!!other.ended)),
  );
  let adding = $state(false);
  let rewording: Tie | null = $state.raw(null);
  let words = $state('');
  let all = $state(false);

  const nameOf = (id: string): string => campaign.subject(id)?.name ?? '';

  async function reword(): Promise<void> {
    if (!rewording) return;
    const { id: tie, label } = rewording;
    if (words === label || (await campaign.changeWorld({ type: 'reword-tie', tie, label: words })))
      rewording = null;
  }

  function itemsFor(each: Tie): MenuItem[] {
    const { id: tie, ended, secret } = each;
    return [
      { label: 'Reword', run: () => ([rewording, words] = [each, each.label]) },
      {
        label: ended ? 'It holds again' : 'It has ended',
        run: () => campaign.changeWorld({ type: 'end-tie', tie, ended: !ended }),
      },
      {
        label: secret ? 'Reveal' : 'Make it secret',
        run: () => campaign.changeWorld({ type: secret ? 'reveal-tie' : 'hide-tie', tie }),
      },
      { label: 'Remove', run: () => campaign.changeWorld({ type: 'remove-tie', tie }) },
    ];
  }
</script>

{#snippet link(id: string)}
  <button class="mention" data-mention={id} dir="auto" onclick={() => (campaign.opened = id)}>
    {nameOf(id)}
  </button>
{/snippet}

<section aria-label="Ties">
  <div class="split">
    <h3 class="heading">Ties</h3>
    {#if !campaign.view.readOnly}
      <button class="button small plain" onclick={() => (adding = true)}>
        <Icon name="plus" />Add a tie
      </button>
    {/if}
  </div>
  <ul>
    {#each all ? ties : ties.slice(0, AT_FIRST) as tie (tie.id)}
      <li class="split">
        <p class={['prose', { hint: tie.ended }]}>
          {#if tie.from === subject.id}<bdi class="opening">{tie.label}</bdi> {@render link(tie.to)}
          {:else}{@render link(tie.from)} <bdi>{tie.label}</bdi> <bdi class="hint">{subject.name}</bdi>{/if}
          {#if tie.ended}<span class="fine-print">until session {tie.ended.session}</span>{/if}
          {#if tie.secret}<span class="secret-mark small">
              <Icon name="lock" /><span class="unseen">secret</span>
            </span>{/if}
        </p>
        {#if !campaign.view.readOnly}
          <Menu
            label="More for the tie: {nameOf(tie.from)} {tie.label} {nameOf(tie.to)}"
            small
            items={itemsFor(tie)}
          />
        {/if}
      </li>
    {/each}
  </ul>
  <ShowMore more={Math.max(0, ties.length - AT_FIRST)} bind:all />
</section>

{#if adding}<TieDialog {subject} onclose={() => (adding = false)} />{/if}
{#if rewording}
  <Dialog title="Reword the tie" onclose={() => (rewording = null)}>
    <form class="stack" onsubmit={reword}>
      <TextField label="How they are tied" bind:value={words} />
      <div class="row end"><button class="button primary">Reword</button></div>
    </form>
  </Dialog>
{/if}

<style>
  .prose {
    font-size: 1.08rem;
    line-height: 1.3;
  }
  .opening {
    display: inline-block;
  }
  .opening::first-letter {
    text-transform: uppercase;
  }
  .mention {
    color: var(--accent);
    text-align: start;
  }
  .mention:hover {
    text-decoration: underline;
  }
</style>
