<script lang="ts">
  import { MOST, type Sheet } from '@shared/exalted-fate/sheet';
  import {
    ACTION_POOLS,
    DRAGON_ELEMENTS,
    ELEMENT_TERMS,
    POOL_TERMS,
    type Pool,
  } from '@shared/exalted-fate/terms';
  import type { SheetReview } from '@shared/exalted-fate/views';
  import Stepper from '../../ui/Stepper.svelte';
  import Tick from '../../ui/Tick.svelte';
  import { ticked } from '../../ui/ticked';
  import { useUiState } from '../ui-state.svelte';
  import { TRAIT_CHOICES } from '../trait-choices';
  import Entry from './Entry.svelte';
  import NameList from './NameList.svelte';
  import { withItem } from './sheet-edits';
  import Topic from './Topic.svelte';

  const { sheet, review }: { sheet: Sheet; review: SheetReview | null } = $props();
  const { editor } = useUiState();
  const { traits, pips, pools, element, school } = $derived(sheet);
  const isNew = $derived(!editor.editing?.character);
</script>

{#snippet pool(which: Pool)}
  {const { name, covers } = $derived(POOL_TERMS[which])}
  <Entry
    name={element && ELEMENT_TERMS[element].pool === which ? `${name} (your Element’s pool)` : name}
    about={covers}
  >
    <Stepper
      label={name}
      most={which === 'monk' ? MOST.monk : MOST.poolDice}
      bind:value={() => pools[which], (dice) => editor.change({ pools: { ...pools, [which]: dice } })}
    />
  </Entry>
{/snippet}

<Topic
  title="Traits"
  rule="Traits"
  help="The Scarlet dice that you add up. Two is ordinary and six is legendary."
>
  {#each TRAIT_CHOICES as { value, label, hint } (value)}
    <Entry name={label} about={hint}>
      <Stepper
        {label}
        least={1}
        most={MOST.traitDice}
        bind:value={() => traits[value], (dice) => editor.change({ traits: { ...traits, [value]: dice } })}
      />
      {#if !isNew}
        <span class="hint">pips</span>
        <Stepper
          label="{label} pips"
          most={MOST.pips}
          bind:value={() => pips[value], (count) => editor.change({ pips: { ...pips, [value]: count } })}
        />
      {/if}
    </Entry>
  {/each}
  {#if review && sheet.chosen}<p class="hint">Essence will be {review.essence}.</p>{/if}
</Topic>
<Topic
  title="Action Pools"
  rule="Action Pools"
  help="Broad training. Each die lets you throw one more and drop the lowest."
>
  {#each ACTION_POOLS as which (which)}{@render pool(which)}{/each}
</Topic>
<Topic
  title="Expert Pools"
  rule="Expert Pools"
  help="Professions, whose dice add to an Action Pool’s. A school’s Special Pool is bought here too."
>
  {#if school === 'cloister' || pools.monk > 0}{@render pool('monk')}{/if}
  {#if school === 'heptagram' || pools.sorcerer > 0}
    {@render pool('sorcerer')}
    {#if !isNew || sheet.artifact}
      <Tick
        label="Has an Artifact"
        hint="Sorcerer can pass six dice."
        bind:checked={() => sheet.artifact, (artifact) => editor.change({ artifact })}
      />
    {/if}
  {/if}
  <NameList
    what="Expert Pool"
    example="Merchant"
    items={sheet.experts}
    make={(named) => ({ ...named, dice: 1 })}
    onchange={(experts) => editor.change({ experts })}
  >
    {#snippet extra(expert)}
      <Stepper
        label="{expert.name} dice"
        least={1}
        most={MOST.poolDice}
        bind:value={
          () => expert.dice,
          (dice) => editor.change({ experts: withItem(sheet.experts, { ...expert, dice }) })
        }
      />
    {/snippet}
  </NameList>
</Topic>
{#if sheet.styles.length > 0 || review?.budgets.some(({ id }) => id === 'styles')}
  <Topic
    title="Immaculate styles"
    rule="Cloister of Wisdom"
    help="A style adds 2 and a bonus die when you use its art or weapon. Your own Element’s comes free."
  >
    {#each DRAGON_ELEMENTS.filter((style) => style !== element || sheet.styles.includes(style)) as style (style)}
      <Tick
        label="{ELEMENT_TERMS[style].name} Dragon"
        hint={ELEMENT_TERMS[style].style}
        bind:checked={
          () => sheet.styles.includes(style),
          (checked) => editor.change({ styles: ticked(sheet.styles, style, checked) })
        }
      />
    {/each}
  </Topic>
{/if}
{#if review && review.abilities.length > 0}
  <Topic
    title="Abilities"
    rule="Special abilities"
    help="What your Element and school give you with these dice."
  >
    {#each review.abilities as { name, does } (name)}<Entry {name} about={does} />{/each}
  </Topic>
{/if}
