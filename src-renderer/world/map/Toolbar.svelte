<script lang="ts">
  import { PENS, type MapCommand } from '@shared/maps/commands';
  import type { MapView } from '@shared/maps/views';
  import { useCampaign } from '../../campaign/context';
  import Menu from '../../ui/Menu.svelte';
  import type { MenuItem } from '../../ui/menu-item';
  import Segmented from '../../ui/Segmented.svelte';
  import { PEN_LOOKS } from '@shared/maps/pens';
  import { secrecyWords } from '../secrecy-words';
  import type { Tool, Tools } from './tools.svelte';

  interface Props {
    map: MapView;
    tools: Tools;
    /** Why nothing can be changed, if so. */
    locked: string | null;
    /** The chosen one. */
    pin: { name: string; items: MenuItem[] } | undefined;
    send: (command: MapCommand) => Promise<boolean>;
  }

  const { map, tools, locked, pin, send }: Props = $props();
  const name = $props.id();
  const campaign = useCampaign();
  const words = $derived(secrecyWords(campaign.view.style));

  const all: [Tool, string, string][] = $derived([
    ['move', 'Move', 'Drag the map or a pin. Scroll to zoom.'],
    ['pin', 'Pin', 'Click where the pin goes.'],
    ['party', 'Party', 'Click where the party goes next.'],
    ['ink', 'Ink', 'Drag to draw.'],
    ['erase', 'Erase', 'Drag across a line to erase it.'],
    ['cover', 'Lay fog', words.cover],
    ['lift', 'Lift fog', words.lift],
  ]);
  const NIBS = [
    { value: 1, label: 'Fine' },
    { value: 2, label: 'Medium' },
    { value: 4, label: 'Broad' },
  ];

  const isFog = (tool: Tool): boolean => tool === 'cover' || tool === 'lift';
  const choices = $derived(
    all.map(([value, label, hint]) => ({
      value,
      label,
      hint,
      disabled: (value === 'move' ? null : (locked ?? (isFog(value) ? map.whyNot.fog : null))) ?? undefined,
    })),
  );
  const chosen = $derived(choices.find(({ value }) => value === tools.tool));

  $effect(() => {
    if (chosen?.disabled) tools.tool = 'move';
  });
</script>

<div class="row"><Segmented label="Tool" {choices} bind:value={tools.tool} /></div>
<div class="row options">
  {#if tools.tool === 'ink'}
    <div class="row tight" role="radiogroup" aria-label="Pen">
      {#each PENS as pen (pen)}
        {const look = $derived(PEN_LOOKS[pen])}
        <input
          type="radio"
          {name}
          value={pen}
          aria-label={look.name}
          title={look.name}
          class={{ wash: look.wash }}
          style:--colour={look.colour.slice(0, 7)}
          bind:group={tools.pen}
        />
      {/each}
    </div>
  {/if}
  {#if tools.tool === 'ink'}
    <Segmented label="Width" choices={NIBS} bind:value={tools.nib} />
  {:else if isFog(tools.tool)}
    <Segmented label="Width" choices={NIBS} bind:value={tools.brush} />
  {:else if pin && tools.tool === 'move'}
    <b class="title truncated">{pin.name}</b>
    <Menu worded label="This pin" items={pin.items} />
  {:else}
    <p class="hint">{locked ?? chosen?.hint}</p>
  {/if}
  {#if isFog(tools.tool)}
    {const covered = $derived(tools.tool === 'cover')}
    <button class="button" onclick={() => send({ type: 'set-fog', map: map.id, covered })}>
      {covered ? 'Cover it all' : 'Lift it all'}
    </button>
  {/if}
</div>

<style>
  .row {
    justify-content: center;
  }
  .options {
    min-height: 2.1rem;
  }
  input {
    width: 1.6rem;
    height: 1.6rem;
    border-radius: 50%;
    background: radial-gradient(var(--colour) 32%, #eee0bd 36%);
    appearance: none;
    cursor: pointer;
  }
  .wash {
    background: radial-gradient(var(--colour) 45%, #eee0bd 75%);
  }
  input:checked {
    box-shadow:
      0 0 0 2px var(--ink),
      0 0 0 4px var(--gold);
  }
</style>
