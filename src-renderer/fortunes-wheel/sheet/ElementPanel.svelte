<script lang="ts">
  import { cardTitle, ELEMENT_NAMES, type Card, type Element } from '@shared/cards';
  import { noteKey, signed } from '@shared/fortunes-wheel/sheets';
  import type { CharacterView } from '@shared/fortunes-wheel/views';
  import CardPicture from '../../deck/CardPicture.svelte';
  import Note from '../../campaign/Note.svelte';
  import { asRead } from '@shared/table';
  import { useCampaign } from '../../campaign/context';
  import RuleLink from '../../rules/RuleLink.svelte';
  import ElementSign from '../../ui/ElementSign.svelte';
  import Meter from '../cast/Meter.svelte';
  import AdvanceForm from '../forms/AdvanceForm.svelte';
  import FacetsForm from '../forms/FacetsForm.svelte';
  import RevealForm from '../forms/RevealForm.svelte';
  import { useUiState } from '../ui-state.svelte';
  import { ELEMENT_PROMPTS, ELEMENT_USES, PLACE_ASPECTS } from '../words';
  import Skills from './Skills.svelte';

  const { character, element }: { character: CharacterView; element: Element } = $props();
  const ui = useUiState();
  const campaign = useCampaign();
  const name = $derived(ELEMENT_NAMES[element]);
  const rating = $derived(character.elements[element]);
  const card = $derived(rating?.card && asRead(rating.card));
  const facets = $derived(character.facets.filter((facet) => facet.element === element));
</script>

{#snippet picture(shown: Card)}
  <button
    aria-label={cardTitle(shown)}
    title={cardTitle(shown)}
    onclick={() => (campaign.inspected = { card: shown, slot: { label: name, element } })}
  >
    <CardPicture card={shown} small />
  </button>
{/snippet}

<div class="tile stack" role="group" aria-label={name} style:border-top-color="var(--{element})">
  <div class="top">
    {#if card}<div class="card">{@render picture(card)}</div>{/if}
    <div class="facts stack">
      <h3 class="title"><ElementSign {element} /> {name} {rating?.score ?? ''}</h3>
      <p class="hint">
        {(character.nature === 'place' ? PLACE_ASPECTS : ELEMENT_USES)[element]}
        {#if character.atOdds.includes(element)}· <RuleLink rule="Reading the cards">
            at odds with its card
          </RuleLink>{/if}
      </p>
      {#if rating}
        <Meter {element} label="Energy" now={rating.energy} full={rating.score} />
        {#if facets.length > 0}<p>
            {facets.map((facet) => `${facet.name} ${signed(facet.modifier)}`).join(' · ')}
          </p>{/if}
      {/if}
      <div class="row">
        {#if !rating}
          <button class="button small" onclick={() => ui.open(RevealForm, { character, element })}>
            Draw or assign
          </button>
        {:else}
          {#if character.fortune}
            <button class="button small" onclick={() => ui.open(AdvanceForm, { character, element })}>
              Advance
            </button>
          {/if}
          <button
            class="button small"
            title="Strong but clumsy: better at one side of {name}, and worse at another"
            onclick={() => ui.open(FacetsForm, { character, element })}
          >
            Facets
          </button>
          {#if rating.backstory.length > 0}
            <div class="backstory row" role="group" aria-label="Backstory">
              {#each rating.backstory as each (each.id)}{@render picture(each)}{/each}
            </div>
          {/if}
        {/if}
      </div>
    </div>
  </div>
  {#if rating}
    <Note
      key={noteKey(character.id, element)}
      label="{name} note"
      placeholder={character.nature === 'person' ? ELEMENT_PROMPTS[element] : 'What does this say about it?'}
    />
    {#if character.nature === 'person' || character.hasHand}<Skills {character} {element} />{/if}
  {/if}
</div>

<style>
  .tile,
  .facts {
    gap: 0.5rem;
    align-content: start;
  }
  .tile {
    border-top-width: 2px;
  }
  .top {
    display: flex;
    flex-wrap: wrap;
    gap: 0.7rem;
  }
  .card :global(button) {
    display: block;
    width: 3.6rem;
  }
  .facts {
    --name-width: 4.4rem;
    flex: 1 1 10.5rem;
    gap: 0.2rem;
    font-size: 0.8rem;
  }
  .row {
    gap: 0.3rem;
    margin-top: 0.15rem;
  }
  h3 {
    font-size: 1.05rem;
  }
  .backstory :global(button) {
    width: 1.5rem;
  }
</style>
