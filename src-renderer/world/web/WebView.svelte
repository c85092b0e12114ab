<script lang="ts">
  import type { Point } from '@shared/maps/grid';
  import type { Moment } from '@shared/subjects';
  import { figure } from '@shared/words';
  import { useCampaign } from '../../campaign/context';
  import { request } from '../../campaign/ipc';
  import { live } from '../../campaign/live.svelte';
  import { liveScenes } from '../../campaign/story-scenes';
  import Menu from '../../ui/Menu.svelte';
  import TieDialog from '../subject/TieDialog.svelte';
  import Twin from '../view/Twin.svelte';
  import { Layout } from '@shared/maps/web-layout';

  import { sentenceOf, sharingOf, tiesOf } from './told';
  import { webOf } from '@shared/maps/web';
  import WebSurface from './WebSurface.svelte';

  interface Props {
    /** The scene that is shown and its heading, if it is past. */
    at: Moment | undefined;
    past: string | null;
    /** Why nothing can be changed, if so. */
    locked: string | null;
    listed: boolean;
  }

  let { at, past, locked, listed = $bindable() }: Props = $props();
  const campaign = useCampaign();
  const layout = new Layout();

  /** As many cards as can be read without zooming, and as many as are still a web. */
  const [FEW, MANY] = [18, 72];

  let most = $state(FEW);
  let focus: string | null = $state(null);
  let tying: { from: string; to?: string } | null = $state.raw(null);
  let tidied = $state(0);

  const story = liveScenes(campaign);
  const kept = live(() => request('map:web', { campaign: campaign.view.id }));

  const chosen = $derived(campaign.chosen);
  const web = $derived.by(() => {
    const all = story.current;
    if (!all) return null;
    const count = all.findIndex(({ entry }) => entry === past) + 1 || all.length;
    const [scenes, later] = [all.slice(0, count), all.slice(count)];
    const { subjects, ties } = campaign;
    return webOf({ subjects, ties, scenes, later, at }, { most, focus, chosen: chosen?.id });
  });
  const places = $derived((void tidied, web && kept.current && layout.places(web, kept.current)));
  const centre = $derived(web?.cards.find(({ id }) => id === focus));

  const disabled = $derived(locked ?? undefined);

  /** Every card in sight is kept where it is, so that the web opens as it was left. */
  function move(moved: string, to: Point): Promise<boolean> {
    const cards = [...(places ?? [])].map(([subject, place]) => {
      const { x, y } = subject === moved ? to : (kept.current?.[subject] ?? place);
      return { subject, x, y };
    });
    return campaign.send({ type: 'map', command: { type: 'arrange-web', cards } }, { repeatable: true });
  }

  async function tidy(): Promise<void> {
    layout.forget();
    if (Object.keys(kept.current ?? {}).length > 0)
      await campaign.send({ type: 'map', command: { type: 'tidy-web' } });
    else tidied++;
  }
</script>

<div class="web">
  <header class="row">
    <p class="grow" role="status">
      {#if centre}Around <b>{centre.name}</b>.{/if}
      {#if web?.leftOut}
        The {web.cards.length}
        {centre ? 'closest' : 'that matter most now'}, with {figure(web.leftOut)} left out.
      {:else if web && web.cards.length > 1 && web.ties.length === 0 && !locked}
        Drag one card onto another to tie them.
      {/if}
    </p>
    {#if web?.leftOut || most > FEW}
      <button class="button plain" onclick={() => (most = most > FEW ? FEW : MANY)}>
        {most > FEW ? 'Show fewer' : 'Show more'}
      </button>
    {/if}
    {#if chosen && chosen.id !== centre?.id}
      <button class="button plain" aria-label="Focus on {chosen.name}" onclick={() => (focus = chosen.id)}>
        Focus
      </button>
    {/if}
    {#if centre}<button class="button" onclick={() => (focus = null)}>Show everyone</button>{/if}
    <button
      class="button plain"
      disabled={!!locked}
      title={locked ?? 'Lay the cards out afresh'}
      onclick={tidy}
    >
      Tidy
    </button>
    <button class="button" aria-pressed={listed} onclick={() => (listed = !listed)}>List</button>
  </header>

  {#if web?.cards.length === 0}
    <div class="empty stack">
      <h2 class="title large">Nobody here yet</h2>
      <p class="prose">
        People and places appear here as they come into the story. Name one in the journal with @.
      </p>
    </div>
  {:else if web && places}
    <div class="split body">
      <WebSurface
        {web}
        {places}
        {at}
        locked={!!locked}
        onmove={move}
        ontie={(from, to) => (tying = { from, to })}
        onpick={({ from }) => (campaign.opened = from)}
        onisolate={(id) => (focus = focus === id ? null : id)}
      />
      {#if listed}
        <Twin label="The web as a list">
          {#each web.cards as { id, name } (id)}
            {const items = $derived([
              { label: 'Tie to…', disabled, run: () => (tying = { from: id }) },
              { label: 'Focus', run: () => (focus = id) },
              { label: 'Open its page', run: () => (campaign.opened = id) },
            ])}
            <div role="group" aria-label={name}>
              <div class="split">
                <h2 class="title">{name}</h2>
                <Menu small label="More for the card {name}" {items} />
              </div>
              <ul>
                {#each tiesOf(web, id) as tie (tie.id)}<li>{sentenceOf(web, tie)}</li>{/each}
                {#each sharingOf(web, id) as words, index (index)}<li class="fine-print">{words}</li>{/each}
              </ul>
            </div>
          {/each}
        </Twin>
      {/if}
    </div>
  {/if}
</div>

{#if tying}
  {const subject = $derived(campaign.subject(tying.from))}
  {#if subject}<TieDialog
      {subject}
      target={campaign.subject(tying.to ?? '')}
      onclose={() => (tying = null)}
    />{/if}
{/if}

<style>
  .web {
    display: grid;
    grid-template: auto minmax(12rem, 1fr) / minmax(0, 1fr);
    gap: 0.4rem;
  }
  header {
    padding: 0 0.85rem;
  }
  [role='status'] {
    min-width: 9rem;
  }
  .body {
    grid-template-rows: minmax(0, 1fr);
    align-items: stretch;
  }
  .empty {
    place-self: center;
    max-width: 28rem;
    padding: 1rem;
    text-align: center;
  }
</style>
