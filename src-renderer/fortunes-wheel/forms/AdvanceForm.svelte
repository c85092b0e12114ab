<script lang="ts">
  import {
    ELEMENT_NAMES,
    ORIENTATION_NAMES,
    ORIENTATIONS,
    SUIT_NAMES,
    suitOf,
    SUITS,
    type Element,
  } from '@shared/cards';
  import type { CharacterView } from '@shared/fortunes-wheel/views';
  import { asRead } from '@shared/table';
  import Segmented from '../../ui/Segmented.svelte';
  import CommandForm from './CommandForm.svelte';

  const { character, element }: { character: CharacterView; element: Element } = $props();
  const drawn = $derived(character.elements[element]?.card);
  const card = $derived(drawn && asRead(drawn));
  let suit = $derived((card && suitOf(card.id)) ?? undefined);
  let orientation = $derived(card?.orientation);
</script>

<CommandForm
  title="Advance {character.name}’s {ELEMENT_NAMES[element]}"
  about="The score rises by one, and its card steps up with it."
  rule="Advancing an Element"
  verb="Pay and advance"
  command={{ type: 'advance', character: character.id, element, suit, orientation }}
>
  {#if suit}<Segmented
      label="Suit"
      choices={SUITS.map((value) => ({ value, label: SUIT_NAMES[value] }))}
      bind:value={suit}
    />{/if}
  {#if orientation}<Segmented
      label="Orientation"
      choices={ORIENTATIONS.map((value) => ({ value, label: ORIENTATION_NAMES[value] }))}
      bind:value={orientation}
    />{/if}
</CommandForm>
