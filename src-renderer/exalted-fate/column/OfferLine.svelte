<script lang="ts">
  import { POOL_TERMS } from '@shared/exalted-fate/terms';
  import type { CharacterView, Offer } from '@shared/exalted-fate/views';
  import Icon from '../../ui/Icon.svelte';
  import type { MenuItem } from '../../ui/menu-item';
  import Menu from '../../ui/Menu.svelte';
  import { useUiState, type AspectUse } from '../ui-state.svelte';
  import SheetLine from './SheetLine.svelte';

  interface Props {
    character: CharacterView;
    offer: Offer;
    /** Its heading says what it adds. */
    bare?: boolean;
    note?: string;
    more?: MenuItem[];
  }

  const { character, offer, bare = false, note, more = [] }: Props = $props();
  const ui = useUiState();
  const { source, name } = $derived(offer);
  const charm = $derived(
    source.kind === 'charm' ? character.charms.find(({ id }) => id === source.id) : undefined,
  );
  const { choice } = $derived(ui.game);
  /** While the dice can still be rerolled, that is what clicking an Aspect means. */
  const reroll = $derived(
    choice?.kind === 'reroll' && source.kind === 'aspect'
      ? choice.rerolls.find(
          (each) =>
            each.character === character.id &&
            each.aspect.id === source.id &&
            each.aspect.owner === source.owner,
        )
      : undefined,
  );
  const hint = $derived.by(() => {
    if (reroll) return `Reroll for ${reroll.price}`;
    if (charm) return `${charm.does}. ${charm.quirk}`;
    return source.kind === 'pool'
      ? POOL_TERMS[source.pool].covers
      : [offer.adds, offer.price].filter(Boolean).join(' for ');
  });

  const USES: [AspectUse, string][] = [
    ['declare', 'Declare a fact'],
    ['invoke-dramatically', 'Invoke dramatically'],
    ['compel', 'Accept a compel'],
  ];

  function choose(): unknown {
    if (!reroll) return ui.roll.toggle(character.id, offer);
    return ui.table.playAtTable({ type: 'reroll', character: character.id, aspect: reroll.aspect });
  }
</script>

<SheetLine
  {name}
  adds={bare ? note : offer.adds}
  price={bare ? '' : offer.price}
  {hint}
  why={offer.why}
  pressed={ui.roll.has(character.id, source)}
  onclick={choose}
>
  {#if source.kind === 'aspect'}
    {const aspect = $derived({ owner: source.owner, id: source.id })}
    {const uses = $derived(
      USES.filter(([use]) => use !== 'invoke-dramatically' || offer.dramatic).map(([use, label]) => ({
        label,
        run: () => (ui.form = { kind: 'aspect', character: character.id, use, aspect, name }),
      })),
    )}
    <Menu label="Other uses of {name}" small items={[...uses, ...more]} />
  {:else if charm}
    <button
      class="button plain icon small"
      aria-label="Use {name} without a roll"
      title={charm.confer ? 'Use it without a roll, or confer it' : 'Use it without a roll'}
      onclick={() => (ui.form = { kind: 'charm', character: character.id, charm })}
    >
      <Icon name="more" />
    </button>
  {/if}
</SheetLine>
