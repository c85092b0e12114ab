<script lang="ts">
  import { untrack } from 'svelte';
  import { ELEMENT_TERMS, POOL_TERMS, POOLS, TRAIT_TERMS } from '@shared/exalted-fate/terms';
  import type { CharacterView } from '@shared/exalted-fate/views';
  import Portrait from '../../campaign/Portrait.svelte';
  import Menu from '../../ui/Menu.svelte';
  import { characterActions } from '../actions';
  import { useUiState } from '../ui-state.svelte';
  import FatePoints from '../FatePoints.svelte';
  import Lineage from '../Lineage.svelte';
  import HeldDice from './HeldDice.svelte';
  import Listing from './Listing.svelte';

  const { character }: { character: CharacterView } = $props();
  const ui = useUiState();
  const { id, sheet, notices } = $derived(character);
  const rated = (dice: number): string => `${dice}d`;
  const pools = $derived(
    POOLS.filter((pool) => sheet.pools[pool] > 0).map((pool) => ({
      name: POOL_TERMS[pool].name,
      figure: rated(sheet.pools[pool]),
      about: character.ranks[pool],
    })),
  );
  const offered = (kind: string): CharacterView['offers'] =>
    character.offers.filter(({ source }) => source.kind === kind);
  const abilities = $derived([
    ...character.abilities.map(({ name, does }) => {
      const use = character.uses.find((each) => each.name === name);
      return {
        name,
        about: does,
        figure: use && (use.of === null ? `used ${use.used}` : `used ${use.used} of ${use.of}`),
      };
    }),
    ...character.offers.flatMap(({ source, name, adds }) =>
      source.kind === 'style'
        ? { name, figure: adds, about: `For ${ELEMENT_TERMS[source.element].style}.` }
        : [],
    ),
  ]);
  const spells = $derived(
    sheet.spells.map(({ name, cost, effect }, index) => ({
      name,
      figure: `${cost} Essence`,
      about: `${effect} Aspects: ${character.spells[index]?.aspects}, and one for each Whammy.`,
    })),
  );

  // A portrait can arrive after the page has gone, and the sheet has changed.
  const owner = untrack(() => character.id);
  async function onpick(portrait: string): Promise<void> {
    const now = ui.game.characters.find((each) => each.id === owner)?.sheet;
    if (now) await ui.table.play({ type: 'edit-character', character: owner, sheet: { ...now, portrait } });
  }
</script>

<article class="tile stack" aria-label="{sheet.name}’s sheet">
  <div class="row">
    <Portrait name={sheet.name} picture={sheet.portrait} size={3.6} {onpick} />
    <div class="name">
      <h2 class="title large" dir="auto">{sheet.name}</h2>
      <Lineage {sheet} age={sheet.age} />
    </div>
    <div class="row">
      {#if character.yours}
        <button class="button" onclick={() => ui.editor.open(id)}>Edit</button>
        {#if sheet.chosen}<button
            class="button"
            onclick={() => (ui.form = { kind: 'experience', character: id })}
          >
            Experience
          </button>{/if}
      {/if}
      <Menu label="More for this sheet" items={characterActions(ui, character)} />
    </div>
  </div>
  <dl>
    {#each character.traits as { trait, rating, stress, takenOut } (trait)}
      <div class="trait">
        <dt class="heading flush">{TRAIT_TERMS[trait].name}</dt>
        <dd>
          {rating}{#if stress > 0}<small class="problem">{takenOut ?? `${stress} stress`}</small>{/if}
        </dd>
      </div>
    {/each}
    {#if sheet.chosen}
      <div>
        <dt class="heading flush">Essence</dt>
        <dd>{character.essence}</dd>
      </div>
      <div>
        <dt class="heading flush">FATE</dt>
        <dd class="fate"><FatePoints fate={character.fate} refresh={character.refresh} /></dd>
      </div>
      <div>
        <dt class="heading flush">XP</dt>
        <dd>{character.experience.length}</dd>
      </div>
    {/if}
  </dl>
  {#if notices.length > 0}<p class="notices">{notices.map(({ text }) => text).join(' ')}</p>{/if}
  <div class="lists">
    <Listing title="Pools" rule="Action Pools" items={pools} />
    <Listing
      title="Expert Pools"
      rule="Expert Pools"
      items={sheet.experts.map(({ name, dice }) => ({ name, figure: rated(dice) }))}
    />
    <Listing
      title="Specialties"
      rule="Specialties"
      items={offered('specialty').map(({ name, adds }) => ({ name, figure: adds }))}
    />
    <Listing
      title="Aspects"
      rule="Aspects"
      items={character.aspects.map(({ name, locked, breeding }) => ({
        name,
        figure: locked ? 'locked' : breeding ? 'Breeding' : '',
      }))}
    />
    <Listing
      title="Charms"
      rule="Charm effects"
      items={character.charms.map(({ name, price, does, quirk }) => ({
        name,
        figure: price,
        about: `${does}. ${quirk}`,
      }))}
    />
    <Listing title="Spells" rule="Spells" items={spells} />
    <Listing title="Abilities" rule="Special abilities" items={abilities} />
  </div>
  <HeldDice {character} />
</article>

<style>
  article {
    padding: 1rem 1.1rem;
  }
  .name {
    flex: 1 1 9rem;
    min-width: 0;
    margin-left: 0.3rem;
  }
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5rem, 1fr));
    gap: 0.4rem;
  }
  dl div {
    padding: 0.45rem 0.3rem 0.3rem;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--ground);
    text-align: center;
  }
  dd {
    font-size: 1.35rem;
    font-weight: 600;
  }
  .trait dd {
    color: var(--scarlet);
  }
  .fate {
    font-size: 0.95rem;
    line-height: 1.95rem;
  }
  small {
    display: block;
    font-size: 0.72rem;
    font-weight: normal;
  }
  .notices {
    padding: 0.4rem 0.6rem;
    border-left: 2px solid var(--accent);
    background: var(--accent-wash);
    font-size: 0.78rem;
  }
  .lists {
    columns: 16rem;
    column-gap: 1.5rem;
  }
  .lists:not(:has(:global(*))) {
    display: none;
  }
</style>
