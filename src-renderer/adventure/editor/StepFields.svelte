<script lang="ts">
  import {
    ADVENTURE_LIMITS,
    arrivalsOf,
    isStep,
    type Arrival,
    type Choice,
    type Part,
  } from '@shared/adventure/model';
  import type { Flaw } from '@shared/adventure/views';
  import { countField, MOST_IN_GROUP } from '@shared/conflicts';
  import { MOST_SEGMENTS } from '@shared/notebook';
  import NumberField from '../../ui/NumberField.svelte';
  import Pick from '../../ui/Pick.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import Tick from '../../ui/Tick.svelte';
  import { linksTo } from './draft';
  import Rows from './Rows.svelte';

  interface Props {
    part: Part;
    parts: Part[];
    problem: (at: Flaw['at']) => string | undefined;
    /** Opens a new passage, which this choice then leads to. */
    onwards: (choice: Choice) => void;
  }

  /** What a location, a passage or an event does, and where it leads. */
  let { part = $bindable(), parts, problem, onwards }: Props = $props();
  const others = $derived(parts.filter(({ id }) => id !== part.id));
  const clocks = $derived(
    linksTo(
      parts.filter(({ kind }) => kind === 'clock'),
      'Choose a clock',
    ),
  );

  const maps = $derived(parts.filter(({ kind }) => kind === 'map'));
  const arrivals = $derived(arrivalsOf(part));

  function bring(wanted: Arrival[]): void {
    part.brings = wanted.flatMap(({ id, count }) => Array<string>(count).fill(id));
  }

  /** A number that is still being typed must not take the row away. */
  function recount(index: number, id: string, count: number): void {
    if (countField.safeParse(count).success) bring(arrivals.with(index, { id, count }));
  }

  function pinOn(map: string): void {
    if (map) part.pin = { across: 50, down: 50, ...part.pin, map };
    else delete part.pin;
  }

  function fire(type: Part['when']['type']): void {
    if (type === part.when.type) return;
    if (type === 'clock') part.when = { type, clock: clocks[1]?.value ?? '', filled: null };
    else part.when = type === 'scene' ? { type, scene: 2 } : { type };
  }
</script>

{#if part.kind === 'event'}
  <div class="row when">
    <Pick
      label="It happens"
      choices={[
        { value: 'hand' as const, label: 'By the GM’s hand, or a choice' },
        { value: 'scene' as const, label: 'When a scene begins' },
        { value: 'clock' as const, label: 'When a clock fills' },
      ]}
      bind:value={() => part.when.type, fire}
    />
    {#if part.when.type === 'scene'}
      <Stepper label="Scene" least={1} most={ADVENTURE_LIMITS.scene} bind:value={part.when.scene} />
    {:else if part.when.type === 'clock'}
      <Pick label="Clock" bare choices={clocks} bind:value={part.when.clock} />
      <Pick
        label="How full"
        bare
        choices={[
          { value: null, label: 'is full' },
          ...Array.from({ length: MOST_SEGMENTS }, (_, at) => ({
            value: at + 1,
            label: `reaches ${at + 1}`,
          })),
        ]}
        bind:value={part.when.filled}
      />
    {/if}
  </div>
  {#if problem('when')}<p class="problem">{problem('when')}</p>{/if}
{/if}

{#if part.kind === 'location' && maps.length > 0}
  <div class="row when">
    <Pick label="Pinned on" choices={linksTo(maps, 'No map')} bind:value={() => part.pin?.map ?? '', pinOn} />
    {#if part.pin}
      <NumberField label="Across, in %" most={100} bind:value={part.pin.across} />
      <NumberField label="Down, in %" most={100} bind:value={part.pin.down} />
    {/if}
  </div>
{/if}

<Rows
  label="Choices"
  noun="Choice"
  adding="Add a choice"
  bind:items={part.choices}
  fresh={() => ({ label: '', to: '', if: '', unless: '' })}
  problemAt={(index) => problem(`choices:${index}`)}
>
  {#snippet row(choice)}
    <input
      class="field words"
      dir="auto"
      aria-label="Words"
      placeholder="Climb to the mill"
      bind:value={choice.label}
    />
    <Pick label="Leads to" bare choices={linksTo(parts.filter(isStep), 'Leads to…')} bind:value={choice.to} />
    {#if !choice.to}<button class="button small" onclick={() => onwards(choice)}>
        Write where it leads
      </button>{/if}
    {#each [['if', 'Only after'], ['unless', 'Not after']] as const as [key, words] (key)}
      <Pick
        label={words}
        bare
        choices={linksTo(parts, '').map(({ value, label }) => ({
          value,
          label: value ? `${words} ${label}` : `${words}…`,
        }))}
        bind:value={choice[key]}
      />
    {/each}
  {/snippet}
</Rows>

<Rows
  label="Brings in"
  noun="Arrival"
  adding="Bring something in"
  bind:items={() => arrivals, bring}
  fresh={() => ({ id: '', count: 1 })}
  problemAt={(index) =>
    problem(`brings:${arrivals.slice(0, index).reduce((sum, { count }) => sum + count, 0)}`)}
>
  {#snippet row({ id, count }, index)}
    <Pick
      label="What comes in"
      bare
      choices={linksTo(
        others.filter(({ kind }) => kind !== 'location' && kind !== 'hero'),
        'Choose…',
      )}
      bind:value={() => id, (chosen) => bring(arrivals.with(index, { id: chosen, count: 1 }))}
    />
    {#if parts.some((each) => each.id === id && each.kind === 'character')}
      <span aria-hidden="true">×</span>
      <Stepper
        label="How many"
        least={1}
        most={MOST_IN_GROUP}
        bind:value={() => count, (wanted) => recount(index, id, wanted)}
      />
    {/if}
  {/snippet}
</Rows>

{#if clocks.length > 1}
  <Rows
    label="Advances"
    noun="Advance"
    adding="Advance a clock"
    bind:items={part.advances}
    fresh={() => ({ clock: clocks[1]?.value ?? '', by: 1 })}
    problemAt={(index) => problem(`advances:${index}`)}
  >
    {#snippet row(advance)}
      <Pick label="Clock" bare choices={clocks} bind:value={advance.clock} /> by
      <Stepper label="Segments" least={1} most={MOST_SEGMENTS} bind:value={advance.by} />
    {/snippet}
  </Rows>
{/if}

<div class="row">
  <Pick
    label="Ending"
    bare
    choices={[
      { value: null, label: 'Not an ending' },
      { value: 'achieved' as const, label: 'Ends in success' },
      { value: 'failed' as const, label: 'Ends in failure' },
    ]}
    bind:value={part.ending}
  />
  <Tick label="Starts a new scene" bind:checked={part.newScene} />
</div>

<style>
  .when {
    align-items: end;
  }
  .words {
    flex: 1 1 100%;
  }
</style>
