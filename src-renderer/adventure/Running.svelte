<script lang="ts">
  import { arrivalsText, whenText, type Part } from '@shared/adventure/model';
  import type { AdventureView, KnownAdventure, KnownPart } from '@shared/adventure/views';
  import { useCampaign } from '../campaign/context';
  import { goOn, revealPart } from './actions';
  import Cover from './Cover.svelte';
  import GmNotes from './GmNotes.svelte';
  import Heroes from './Heroes.svelte';
  import Parts from './Parts.svelte';
  import { useReading } from './reading.svelte';
  import { openIfSought } from './sought';
  import Words from './Words.svelte';

  /** All of the adventure for its GM, and for anyone else as much as play has reached. */
  const { adventure, known }: { adventure: AdventureView; known: KnownAdventure } = $props();
  const campaign = useCampaign();
  const reading = useReading();
  const whole = $derived(reading.whole);
  const begun = $derived(adventure.stage !== 'ready');
  const backstory = $derived(
    (whole?.backstory ?? known.reached.find(({ kind }) => kind === 'backstory')?.text) || '',
  );
  const goal = $derived(whole?.goal ?? known.goal);
  const nameOf = (id: string): string => whole?.parts.find((part) => part.id === id)?.name ?? 'nothing';
  const VERBS: Partial<Record<Part['kind'], string>> = {
    location: 'Go here',
    passage: 'Read aloud',
    event: 'Set it off',
    handout: 'Hand it out',
    map: 'Lay it out',
  };

  function factsOf(part: Part): string[] {
    return [
      ...(part.kind === 'event' ? [`When: ${whenText(part, nameOf)}`] : []),
      ...(part.kind === 'clock' ? [`Segments: ${part.segments}`] : []),
      ...(part.fogged ? ['It begins under fog.'] : []),
      ...(part.ending ? ['This ends the adventure.'] : []),
      ...(part.brings.length > 0 ? [`Brings in: ${arrivalsText(part, nameOf).join(', ')}`] : []),
      ...part.advances.map(({ clock, by }) => `Advances: ${nameOf(clock)} by ${by}`),
      ...part.statistics.map(({ label, value }) => `${label}: ${value}`),
      ...part.choices.map(({ label, to }) => `${label} → ${nameOf(to)}`),
    ];
  }
</script>

{#snippet forPlayers(part: KnownPart)}
  {#if part.kind === 'location' && part.name === adventure.location}
    <span class="hint">You are here</span>
  {:else if part.kind === 'location' && adventure.leads}
    <button
      class="button small"
      onclick={() => goOn(campaign, { type: 'return', reached: known.reached.indexOf(part) })}
    >
      Go back
    </button>
  {/if}
{/snippet}

{#snippet forGm(part: Part)}
  {const reached = $derived(adventure.gm?.reached.includes(part.id))}
  {const here = $derived(part.kind === 'location' && part.name === adventure.location)}
  {#if reached}<span class="hint">{here ? 'You are here' : '✓ Revealed'}</span>{/if}
  {#if begun && !here && (!reached || part.kind === 'location')}
    <button class="button small" onclick={() => revealPart(campaign, part)}>
      {VERBS[part.kind] ?? 'Bring in'}
    </button>
  {/if}
{/snippet}

{#snippet behindIt(part: Part)}
  <GmNotes text={part.notes} />
  <GmNotes label="What to try" text={part.tip} />
  <div class="hint">
    {#each factsOf(part) as fact, index (index)}<p dir="auto">{fact}</p>{/each}
  </div>
{/snippet}

{#if !begun}<Cover {adventure} {known} />{/if}
{#if goal}<p class="prose"><b>Goal.</b> <bdi>{goal}</bdi></p>{/if}
{#if backstory || whole?.truth || whole?.notes}
  <details class="tile" open={!!whole && !begun} {@attach openIfSought(campaign, adventure.title)}>
    <summary><span class="title">Backstory{whole ? ' and GM notes' : ''}</span></summary>
    <div class="stack">
      <div class="prose"><Words text={backstory} /></div>
      <GmNotes label="What is really going on" text={whole?.truth ?? ''} />
      <GmNotes text={whole?.notes ?? ''} />
    </div>
  </details>
{/if}
{#if whole}
  <Parts parts={whole.parts.filter(({ kind }) => kind !== 'hero')} control={forGm} more={behindIt} />
{:else if begun}
  <Parts parts={known.reached} control={forPlayers} />
  <div class="row">
    {#if adventure.leads}
      <button class="button small" onclick={() => goOn(campaign, { type: 'read-on' })}>Read on</button>
    {/if}
    <p class="hint grow">
      Only what play has reached is shown.{adventure.leads
        ? ' Read on reveals the next part that no choice leads to.'
        : ''}
    </p>
  </div>
{/if}
{#if begun && known.heroes.length > 0}
  <section>
    <h3 class="heading">Ready-made characters</h3>
    <Heroes heroes={known.heroes} />
    {#each whole?.parts.filter(({ kind, notes }) => kind === 'hero' && notes) ?? [] as { id, name, notes } (id)}
      <div class="aside"><GmNotes label="For the GM: {name}" text={notes} /></div>
    {/each}
  </section>
{/if}

<style>
  .stack,
  .aside {
    margin-top: 0.5rem;
  }
</style>
