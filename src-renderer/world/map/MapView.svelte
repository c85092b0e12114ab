<script lang="ts">
  import { untrack } from 'svelte';
  import type { Outline } from '@shared/journal';
  import type { MapCommand } from '@shared/maps/commands';
  import type { Point } from '@shared/maps/grid';
  import type { MapSummary, MapView, PinView } from '@shared/maps/views';
  import type { Moment } from '@shared/subjects';
  import { useCampaign } from '../../campaign/context';
  import { request } from '../../campaign/ipc';
  import { live } from '../../campaign/live.svelte';
  import { sendOrExplain } from '../../campaign/send-or-explain';
  import { showItems } from '../../campaign/stage.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Menu from '../../ui/Menu.svelte';
  import type { MenuItem } from '../../ui/menu-item';
  import NameDialog from '../../ui/NameDialog.svelte';
  import { toasts } from '../../ui/toasts.svelte';
  import { secrecyWords } from '../secrecy-words';
  import InsideDialog from './InsideDialog.svelte';
  import MapList from './MapList.svelte';
  import MapSurface from './MapSurface.svelte';
  import NewMapDialog from './NewMapDialog.svelte';
  import PinDialog from './PinDialog.svelte';
  import Toolbar from './Toolbar.svelte';
  import { Tools } from './tools.svelte';

  interface Props {
    outline: Outline;
    /** The scene that is shown, if it is past. */
    at: Moment | undefined;
    /** Why nothing can be changed, if so. */
    locked: string | null;
    listed: boolean;
  }

  let { outline, at, locked: lockedOutside, listed = $bindable() }: Props = $props();
  const campaign = useCampaign();
  const words = $derived(secrecyWords(campaign.view.style));

  type Asking =
    | { for: 'map'; pin?: PinView }
    | { for: 'inside'; pin: PinView }
    | { for: 'pin'; at: PinView | Point }
    | { for: 'name' };

  let wanted = $state(campaign.drafts.text('map') ?? undefined);
  let asPlayers = $state(false);
  let asking: Asking | null = $state.raw(null);
  let chosen: string | null = $state(null);
  let heading: HTMLElement | undefined = $state();

  const send = (command: MapCommand): Promise<boolean> =>
    campaign.send({ type: 'map', command }, { repeatable: command.type !== 'move-party' });
  const tools = new Tools(send);

  const atlas = live(() => request('map:view', { campaign: campaign.view.id, map: wanted, at, asPlayers }));
  const maps = $derived(atlas.current?.maps ?? []);
  const map = $derived(atlas.current?.shown);
  const pin = $derived(map?.pins.find(({ id }) => id === chosen));
  const locked = $derived(asPlayers ? words.looking : lockedOutside);
  const disabled = $derived(locked ?? undefined);
  const above = $derived(map ? mapsAbove(map) : []);

  $effect(() => {
    void map;
    untrack(() => tools.caughtUp());
  });

  function mapsAbove({ inside }: MapSummary): MapSummary[] {
    const outer = maps.find(({ id }) => id === inside?.map);
    return outer ? [...mapsAbove(outer), outer] : [];
  }

  /** The control that led there may go with the map that it was on, so the focus moves to the map's name. */
  function enter(id: string): void {
    wanted = id;
    campaign.drafts.set('map', id);
    heading?.focus();
  }

  async function enterNewest(): Promise<void> {
    const newest = (await request('map:view', { campaign: campaign.id }))?.maps.at(-1);
    asking = null;
    if (newest) enter(newest.id);
  }

  function choose({ id, subject }: PinView): void {
    chosen = chosen === id ? null : id;
    if (subject && chosen) campaign.opened = subject;
  }

  const elsewhere = (marked: PinView): MapSummary[] =>
    maps.filter((each) => each.id !== map?.id && !above.includes(each) && each.inside?.pin !== marked.id);

  function itemsFor(marked: PinView): MenuItem[] {
    const { id, x, y } = marked;
    const on = map?.id ?? '';
    const inner = maps.filter(({ inside }) => inside?.pin === id);
    const none = elsewhere(marked).length === 0 ? 'There is no other map to put there.' : undefined;
    return [
      ...inner.map((each) => ({ label: `Go into ${each.name}`, run: () => enter(each.id) })),
      { label: 'Change or move…', disabled, run: () => (asking = { for: 'pin', at: marked }) },
      { label: 'Bring the party here', disabled, run: () => send({ type: 'move-party', map: on, x, y }) },
      { label: 'New map inside…', disabled, run: () => (asking = { for: 'map', pin: marked }) },
      {
        label: 'Put a map inside…',
        disabled: disabled ?? none,
        run: () => (asking = { for: 'inside', pin: marked }),
      },
      { label: 'Remove the pin', disabled, run: () => send({ type: 'remove-pin', map: on, pin: id }) },
    ];
  }

  async function remove(id: string, name: string): Promise<void> {
    if (!(await send({ type: 'remove-map', map: id }))) return;
    const run = (): Promise<void> => campaign.undo.play('undo');
    toasts.tell(`The map of ${name} is deleted.`, { label: 'Undo it', run, untilNextMove: true });
  }

  function itemsOf({ id, name, secret, inside, whyNot }: MapView): MenuItem[] {
    const fixed = disabled ?? whyNot.change ?? undefined;
    const change = { type: 'change-map', map: id } as const;
    const items = [
      { label: 'Rename…', run: () => (asking = { for: 'name' }) },
      {
        label: secret ? 'Reveal this map' : 'Make this map secret',
        run: () => send({ ...change, secret: !secret }),
      },
      ...(inside ? [{ label: 'Take it out of its pin', run: () => send({ ...change, pin: null }) }] : []),
      { label: 'Delete this map', run: () => remove(id, name) },
    ];
    return [
      { label: 'New map…', disabled, run: () => (asking = { for: 'map' }) },
      {
        label: words.look,
        disabled: asPlayers ? 'You are.' : undefined,
        run: () => (asPlayers = true),
      },
      ...showItems(campaign, { kind: 'map', map: id }, secret),
      ...items.map((item) => ({ ...item, disabled: fixed })),
    ];
  }

  const close = (): null => (asking = null);
</script>

<div class="map">
  <header class="row">
    <nav class="row tight grow" aria-label="Maps above this one">
      {#each above as { id, name } (id)}
        <button class="button plain" aria-label="Back up to {name}" onclick={() => enter(id)}>
          <Icon name="back" /><span class="truncated">{name}</span>
        </button>
      {/each}
      {#if map}<h2 class="title truncated" tabindex="-1" bind:this={heading}>{map.name}</h2>{/if}
      {#if map?.secret}<span class="secret-mark"><Icon name="lock" />Secret</span>{/if}
    </nav>
    {#if asPlayers}
      <button class="button primary" onclick={() => (asPlayers = false)}>{words.leave}</button>
    {/if}
    {#if map}
      {#if maps.length > 1}
        <select
          class="field"
          aria-label="Map"
          bind:value={() => map.id, (id) => campaign.drafts.set('map', (wanted = id))}
        >
          {#each maps as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
      {/if}
      <button class="button" aria-pressed={listed} onclick={() => (listed = !listed)}>List</button>
      <Menu label="More for this map" items={itemsOf(map)} />
    {/if}
  </header>

  {#if map}
    <div class="split body">
      {#key map.id + asPlayers}
        <MapSurface
          {map}
          {maps}
          {tools}
          {outline}
          {chosen}
          {send}
          locked={!!locked}
          squares={listed}
          onpin={(point) => (asking = { for: 'pin', at: point })}
          onchoose={choose}
          onenter={enter}
        />
      {/key}
      {#if listed}
        <MapList
          {map}
          {outline}
          {locked}
          {itemsFor}
          {send}
          onpin={(point) => (asking = { for: 'pin', at: point })}
          onchoose={choose}
        />
      {/if}
    </div>
    <Toolbar {map} {tools} {locked} {send} pin={pin && { name: pin.name, items: itemsFor(pin) }} />
  {:else if atlas.current}
    <div class="empty stack">
      <h2 class="title large">
        {at ? 'No map yet' : asPlayers ? words.noMap : 'Where does it all happen?'}
      </h2>
      <p class="prose">
        {locked ??
          'Bring a picture of a map, or ink your own on parchment. Then pin people and places to it.'}
      </p>
      {#if !locked}<button class="button primary" onclick={() => (asking = { for: 'map' })}>
          New map
        </button>{/if}
    </div>
  {/if}
</div>

{#if asking?.for === 'map'}
  <NewMapDialog pin={asking.pin} laysFog={!!atlas.current?.laysFog} onmade={enterNewest} onclose={close} />
{:else if asking?.for === 'inside'}
  <InsideDialog pin={asking.pin} maps={elsewhere(asking.pin)} onclose={close} />
{:else if map && asking?.for === 'pin'}
  <!-- Only Move can drag or open a pin, and that is what usually comes next. -->
  <PinDialog {map} at={asking.at} onclose={() => (close(), (tools.tool = 'move'))} />
{:else if map && asking?.for === 'name'}
  {const { id, name: was } = $derived(map)}
  <NameDialog
    title="Rename the map"
    {was}
    rename={async (name) =>
      name === was
        ? null
        : sendOrExplain(campaign, { type: 'map', command: { type: 'change-map', map: id, name } })}
    onclose={close}
  />
{/if}

<style>
  .map {
    display: grid;
    grid-template: auto minmax(12rem, 1fr) / minmax(0, 1fr);
    gap: 0.4rem;
  }
  header {
    padding: 0 0.85rem;
  }
  nav {
    min-width: 5rem;
  }
  h2.truncated {
    padding: 0.2rem;
    color: var(--gold);
    font-size: 1.15rem;
  }
  select {
    max-width: min(11rem, 33%);
  }
  .body {
    grid-template-rows: minmax(0, 1fr);
    align-items: stretch;
  }
  .empty {
    place-self: center;
    justify-items: center;
    max-width: 28rem;
    padding: 1rem;
    text-align: center;
  }
</style>
