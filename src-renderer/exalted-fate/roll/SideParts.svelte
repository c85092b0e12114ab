<script lang="ts">
  import { areAllies } from '@shared/conflicts';
  import { slotOf, type Side, type Source } from '@shared/exalted-fate/rolls';
  import type { Offer, SidePlan } from '@shared/exalted-fate/views';
  import type { MenuItem } from '../../ui/menu-item';
  import Menu from '../../ui/Menu.svelte';
  import { useUiState } from '../ui-state.svelte';
  import { TRAIT_CHOICES } from '../trait-choices';
  import Chip from './Chip.svelte';
  import { partText } from './part-text';
  import SourceChip from './SourceChip.svelte';

  interface Props {
    side: Side;
    plan: SidePlan | undefined;
    /** The side that acts, whose commonest extras have buttons of their own. */
    leading?: boolean;
  }

  const { side, plan, leading = false }: Props = $props();
  const ui = useUiState();
  const { roll } = ui;
  const id = $derived(side.character);
  const character = $derived(ui.character(id));
  const name = $derived(character?.sheet.name ?? 'Nobody');
  const others = $derived(ui.inSight.filter((each) => each.id !== id));
  const [trait, ...automatic] = $derived(plan?.parts.filter(({ slot }) => slot === null) ?? []);
  const unused = (source: Source): boolean => !side.sources.some((each) => slotOf(each) === slotOf(source));
  const isEnemy = (other: string): boolean => {
    const [ours, theirs] = [ui.fighter(id), ui.fighter(other)];
    return !!ours && !!theirs && !areAllies(ours.side, theirs.side);
  };

  const COMMON: [string, Source][] = [
    ['Bonus', { kind: 'bonus', dice: 1 }],
    ['Penalty', { kind: 'penalty', dice: 1 }],
    ['Stunt', { kind: 'stunt', setback: '' }],
  ];
  const common = $derived(COMMON.filter(([, source]) => unused(source)));

  const item = (label: string, source: Source, why: string | null = null): MenuItem[] =>
    unused(source) ? [{ label, disabled: why ?? undefined, run: () => roll.put(id, source) }] : [];
  const offered = (prefix: string, { name, adds, source, why }: Offer): MenuItem[] =>
    item(`${prefix}${name}${adds && ` (${adds})`}`, source, why);
  const fromSheet = (wanted: (source: Source) => boolean): MenuItem[] =>
    (character?.offers ?? [])
      .filter(({ source }) => wanted(source) && !roll.has(id, source))
      .map((offer) => ({
        label: `${offer.name}${offer.adds && ` (${[offer.adds, offer.price].filter(Boolean).join(' for ')})`}`,
        disabled: offer.why ?? undefined,
        run: () => roll.toggle(id, offer),
      }));
  const own = $derived(fromSheet(({ kind }) => !['charm', 'stunt', 'decadence'].includes(kind)));
  const ownCharms = $derived(fromSheet(({ kind }) => kind === 'charm'));
  const powers = $derived(
    (character?.powers ?? []).map((power) => ({
      label: `Use ${power.name} (${power.price})`,
      disabled: power.why ?? undefined,
      run: () => ui.usePower(id, power),
    })),
  );
  const charms = $derived(
    leading && !roll.request?.spell && unused({ kind: 'charm', id: '' }) ? ownCharms : [],
  );
  const rarer = $derived([
    // The other side's sheet is not the one that is open.
    ...(leading ? [] : [...own, ...ownCharms, ...powers]),
    ...(leading ? [] : common.flatMap(([label, source]) => item(label, source))),
    ...(character?.offers ?? [])
      .filter(
        ({ source }) => source.kind === 'decadence' || (leading && source.kind === 'aspect' && !source.owner),
      )
      .flatMap((offer) => offered('', offer)),
    ...others.flatMap((other) =>
      roll.sideOf(other.id)
        ? other.aspects.flatMap((aspect) =>
            item(`Tag “${aspect.name}”`, { kind: 'aspect', owner: other.id, id: aspect.id }),
          )
        : (other.down || isEnemy(other.id) ? [] : other.help).flatMap((offer) =>
            offered(`${other.sheet.name} helps with `, offer),
          ),
    ),
  ]);
</script>

<div class="row" role="group" aria-label="{name}’s dice">
  <button type="button" class="title" dir="auto" title="Open this sheet" onclick={() => ui.select(id)}>
    {name}
  </button>
  {#if !leading && (character?.down || !(character?.yours || roll.answering))}
    <span class="hint">{plan?.parts.map(partText).join(', ')}</span>
  {:else}
    <Chip adds={trait?.adds}>
      <select aria-label="{name}’s Trait" bind:value={() => side.trait, (trait) => roll.setTrait(id, trait)}>
        {#each TRAIT_CHOICES as { value, label } (value)}<option {value}>{label}</option>{/each}
      </select>
    </Chip>
    {#each automatic as part, index (index)}<Chip name={part.name} adds={part.adds} />{/each}
    {#each side.sources as source (slotOf(source))}
      <SourceChip character={id} {source} part={plan?.parts.find(({ slot }) => slot === slotOf(source))} />
    {/each}
    {#if leading && own.length > 0}<Menu label="From the sheet" worded small items={own} />{/if}
    {#each leading ? common : [] as [label, source] (label)}
      <button type="button" class="button small ghost" onclick={() => roll.put(id, source)}>+ {label}</button>
    {/each}
    {#if charms.length > 0}<Menu label="Charm" worded small items={charms} />{/if}
    {#if rarer.length > 0}<Menu label={leading ? 'Other dice' : 'Add'} worded small items={rarer} />{/if}
  {/if}
</div>

<style>
  .row {
    gap: 0.3rem;
  }
  .title {
    max-width: 10rem;
    min-height: 1.5rem;
    margin-right: 0.15rem;
    overflow: hidden;
    font-size: 0.82rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .ghost {
    border-style: dashed;
    color: var(--quiet);
  }
</style>
