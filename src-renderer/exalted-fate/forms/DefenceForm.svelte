<script lang="ts">
  import { slotOf, type Source } from '@shared/exalted-fate/rolls';
  import type { Trait } from '@shared/exalted-fate/terms';
  import type { CharacterView, Offer } from '@shared/exalted-fate/views';
  import Segmented from '../../ui/Segmented.svelte';
  import Tick from '../../ui/Tick.svelte';
  import { TRAIT_CHOICES } from '../trait-choices';
  import CommandForm from './CommandForm.svelte';

  const { character }: { character: CharacterView } = $props();
  let against: Trait = $state('body');
  let side = $derived(character.defences[against]);
  const has = (source: Source): boolean =>
    side.sources.some((each) => JSON.stringify(each) === JSON.stringify(source));

  function tick({ source }: Offer, wanted: boolean): void {
    const rest = side.sources.filter((each) => slotOf(each) !== slotOf(source));
    side = { ...side, sources: wanted ? [...rest, source] : rest };
  }
</script>

<CommandForm
  title="{character.sheet.name}’s usual defences"
  about="An attack is met with these, unless you choose otherwise when it comes."
  rule="Defending"
  verb="Set"
  command={{ type: 'set-defence', against, ...side }}
>
  <div class="row">
    <Segmented label="Against" captioned choices={TRAIT_CHOICES} bind:value={against} />
    <Segmented
      label="Roll"
      captioned
      choices={TRAIT_CHOICES}
      bind:value={() => side.trait, (trait) => (side = { ...side, trait })}
    />
  </div>
  <div class="offers">
    {#each character.offers.filter(({ habitual }) => habitual) as offer, index (index)}
      <Tick
        label="{offer.name} ({offer.adds})"
        bind:checked={() => has(offer.source), (wanted) => tick(offer, wanted)}
      />
    {/each}
  </div>
</CommandForm>

<style>
  .offers {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(11rem, 1fr));
    gap: 0.2rem 0.75rem;
  }
</style>
