<script lang="ts">
  import type { Outline } from '@shared/journal';
  import type { MapCommand } from '@shared/maps/commands';
  import { cellsOf, indexAt, isCovered, SQUARE, squareAt, type Point } from '@shared/maps/grid';
  import type { MapView, PinView } from '@shared/maps/views';
  import { beginsWords, counted } from '@shared/words';
  import IconButton from '../../ui/IconButton.svelte';
  import Menu from '../../ui/Menu.svelte';
  import type { MenuItem } from '../../ui/menu-item';
  import Pick from '../../ui/Pick.svelte';
  import ShowMore from '../../ui/ShowMore.svelte';
  import { readAt, sceneWords } from '../view/scenes';
  import Twin from '../view/Twin.svelte';
  import { middleOf, squaresOf } from './square-names';

  interface Props {
    map: MapView;
    outline: Outline;
    locked: string | null;
    itemsFor: (pin: PinView) => MenuItem[];
    send: (command: MapCommand) => Promise<boolean>;
    onpin: (at: Point) => void;
    onchoose: (pin: PinView) => void;
  }

  const { map, outline, locked, itemsFor, send, onpin, onchoose }: Props = $props();

  const FEW = 8;
  let filter = $state('');
  let allPins = $state(false);
  let allStops = $state(false);
  let chosen = $state(0);

  const squares = $derived(squaresOf(map));
  const square = $derived(Math.min(chosen, squares.length - 1));
  const pins = $derived(map.pins.filter(({ name }) => beginsWords(name, filter)).reverse());
  const stops = $derived(map.trail.toReversed());
  const inked = $derived(
    map.ink.filter(({ lines }) => lines.flat().some(([x, y]) => indexAt(map, { x, y }, SQUARE) === square)),
  );

  function setFog(covered: boolean): void {
    void send({ type: 'set-fog', map: map.id, covered, cells: cellsOf(map, square, SQUARE) });
  }
</script>

{#snippet action(label: string, whyNot: string | null, onclick: () => unknown)}
  <button class="button small" disabled={!!whyNot} title={whyNot} {onclick}>{label}</button>
{/snippet}

<Twin label="{map.name} as a list">
  <Pick label="Square" choices={squares} bind:value={() => square, (value) => (chosen = value)} />
  <div class="row tight">
    {@render action('Pin here', locked, () => onpin(middleOf(map, square)))}
    {@render action('Party here', locked, () =>
      send({ type: 'move-party', map: map.id, ...middleOf(map, square) }),
    )}
    {@render action('Lift its fog', locked ?? map.whyNot.fog, () => setFog(false))}
    {@render action('Cover it', locked ?? map.whyNot.fog, () => setFog(true))}
    {#if inked.length > 0}
      {@render action(`Erase its ${counted(inked.length, 'stroke')}`, locked, () =>
        send({ type: 'erase', map: map.id, strokes: inked.map(({ id }) => id) }),
      )}
    {/if}
  </div>

  <div>
    <h2 class="title">Pins</h2>
    {#if map.pins.length > FEW || filter}
      <input
        class="field"
        type="search"
        aria-label="Find a pin"
        placeholder="Find a pin"
        bind:value={filter}
      />
    {/if}
    <ul aria-label="Pins">
      {#each allPins ? pins : pins.slice(0, FEW) as pin (pin.id)}
        <li class="split">
          <button class="list-button" onclick={() => onchoose(pin)}>
            {pin.name}
            <span class="fine-print">
              {squareAt(map, pin)}{pin.secret ? ', secret' : ''}{isCovered(map, map.fog, pin)
                ? ', under fog'
                : ''}
            </span>
          </button>
          <Menu small label="More for the pin {pin.name}" items={itemsFor(pin)} />
        </li>
      {:else}
        <li class="hint">{filter ? 'No pin has that name.' : 'None yet. Choose a square, then Pin here.'}</li>
      {/each}
    </ul>
    <ShowMore more={pins.length - FEW} bind:all={allPins} />
  </div>

  <div>
    <h2 class="title">The party’s trail, latest first</h2>
    <ol aria-label="The party’s trail">
      {#each allStops ? stops : stops.slice(0, FEW) as stop (stop.id)}
        {const where = $derived(stop.near ?? squareAt(map, stop))}
        <li class="split">
          <span>{where} <span class="fine-print when">{sceneWords(readAt(outline, stop.at))}</span></span>
          <IconButton
            small
            icon="bin"
            label="Remove the stop at {where}"
            title={locked ?? undefined}
            disabled={!!locked}
            onclick={() => send({ type: 'remove-stop', map: map.id, stop: stop.id })}
          />
        </li>
      {:else}
        <li class="hint">The party has not been on this map.</li>
      {/each}
    </ol>
    <ShowMore more={stops.length - FEW} bind:all={allStops} />
  </div>
</Twin>

<style>
  input {
    width: 100%;
    margin-bottom: 0.3rem;
  }
  .when {
    display: block;
  }
  li > :first-child {
    padding: 0.2rem 0.3rem;
  }
</style>
