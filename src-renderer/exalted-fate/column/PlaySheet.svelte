<script lang="ts">
  import type { Source } from '@shared/exalted-fate/rolls';
  import { TRAIT_TERMS } from '@shared/exalted-fate/terms';
  import type { CharacterView, Offer } from '@shared/exalted-fate/views';
  import RuleLink from '../../rules/RuleLink.svelte';
  import { useUiState } from '../ui-state.svelte';
  import Effects from './Effects.svelte';
  import OfferLine from './OfferLine.svelte';
  import SheetLine from './SheetLine.svelte';

  const { character }: { character: CharacterView } = $props();
  const ui = useUiState();
  const { id, sheet, powers, cures } = $derived(character);
  const { roll } = ui;

  const offered = (...kinds: Source['kind'][]): Offer[] =>
    character.offers.filter(
      ({ source }) => kinds.includes(source.kind) && !('owner' in source && !source.owner),
    );
  const knacks = $derived(
    offered(
      'leap',
      'wood',
      'style',
      'meditation',
      'disciple',
      'vermilion-master',
      'art-of-war',
      'irresistible-commentary',
    ),
  );
  const { choice } = $derived(ui.game);
  const rerolling = $derived(
    choice?.kind === 'reroll' && choice.rerolls.some((each) => each.character === id),
  );
  const groups = $derived([
    { title: 'Pools', rule: 'Action Pools', offers: offered('pool') },
    { title: 'Expert', rule: 'Expert Pools', offers: offered('expert') },
    { title: 'Specialties', rule: 'Specialties', offers: offered('specialty') },
    {
      title: 'Aspects',
      rule: 'Aspects',
      offers: offered('aspect'),
      each: `${rerolling ? 'Reroll' : '1 Scarlet'} · 1 FATE`,
    },
    { title: 'Charms', rule: 'Charm effects', offers: offered('charm') },
    { title: 'Held dice', rule: 'Held dice', offers: offered('held') },
  ]);
</script>

{#snippet heading(title: string, rule: string, each?: string)}
  <div class="head">
    <h4 class="heading"><RuleLink {rule}>{title}</RuleLink></h4>
    {each}
  </div>
{/snippet}

<Effects {character} />
{#if character.midRound}
  <SheetLine
    name="Let the round pass"
    hint="A round holds one Charm, or Sorcery. Outside a conflict it lasts until the next roll, or until you let it pass."
    onclick={() => ui.table.play({ type: 'pass', character: id })}
  />
{/if}

{#each groups.filter(({ offers }) => offers.length > 0) as { title, rule, offers, each } (title)}
  {@render heading(title, rule, each)}
  {#each offers as offer, index (index)}<OfferLine {character} {offer} bare={!!each} />{/each}
{/each}

{#if sheet.spells.length + sheet.pools.sorcerer > 0}
  {@render heading('Spells', 'Spells', `Sorcerer ${sheet.pools.sorcerer}d`)}
  {#each sheet.spells as spell, index (spell.id)}
    {const known = $derived(character.spells[index])}
    {const casting = $derived(roll.request?.actor.character === id && roll.request.spell === spell.id)}
    <SheetLine
      name={spell.name}
      price="{spell.cost} Essence"
      hint={spell.effect}
      why={known?.why}
      pressed={casting}
      onclick={() => (casting ? roll.change({ spell: null }) : known && roll.cast(id, known))}
    />
  {:else}
    <SheetLine name="Learn a spell…" onclick={() => ui.editor.open(id, 'spells')} />
  {/each}
{/if}

{#if powers.length + knacks.length > 0}
  {@render heading('Abilities', 'Special abilities')}
  {#each knacks as offer, index (index)}<OfferLine {character} {offer} />{/each}
  {#each powers as power (power.id)}
    <SheetLine
      name={power.name}
      adds={power.warning ? 'takes them out' : undefined}
      price={power.price}
      hint={power.warning ?? power.does}
      why={power.why}
      onclick={() => ui.usePower(id, power)}
    />
  {/each}
  {#each cures as { trait, price } (trait)}
    <SheetLine
      name="Attack {TRAIT_TERMS[trait].name} stress"
      {price}
      onclick={() => roll.special(id, 'spirit', { against: { kind: 'stress', trait } })}
    />
  {/each}
{/if}

<style>
  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    padding: 0 0.4rem;
  }
  .head {
    margin-top: 0.35rem;
    padding-top: 0.2rem;
    border-top: 1px solid var(--rule);
    color: var(--quiet);
    font-size: 0.69rem;
  }
  h4 {
    margin: 0;
    line-height: 1.5rem;
  }
</style>
