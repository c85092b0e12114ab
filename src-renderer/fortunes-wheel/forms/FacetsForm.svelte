<script lang="ts">
  import { untrack } from 'svelte';
  import { ELEMENT_NAMES, type Element } from '@shared/cards';
  import { TOP_FACET } from '@shared/fortunes-wheel/sheets';
  import type { CharacterView } from '@shared/fortunes-wheel/views';
  import Stepper from '../../ui/Stepper.svelte';
  import CommandForm from './CommandForm.svelte';

  const { character, element }: { character: CharacterView; element: Element } = $props();
  const known = untrack(() => character.facets.filter((facet) => facet.element === element));
  const facets = $state(
    known.length > 0
      ? known.map(({ name, modifier }) => ({ name, modifier }))
      : [
          { name: '', modifier: 1 },
          { name: '', modifier: -1 },
        ],
  );
</script>

<CommandForm
  title="Strong but clumsy"
  about="Raise one side of {ELEMENT_NAMES[
    element
  ]} and lower another by as much, such as strength +2 and agility −2. Clear a name to drop its facet."
  rule="Strong but clumsy"
  verb="Save"
  command={{
    type: 'set-facets',
    character: character.id,
    element,
    facets: facets.filter(({ name }) => name.trim()),
  }}
>
  {#each facets as facet, index (index)}
    <div class="row">
      <input
        class="field grow"
        dir="auto"
        aria-label="Facet {index + 1}"
        placeholder={facet.modifier < 0 ? 'Worse at…' : 'Better at…'}
        bind:value={facet.name}
      />
      <Stepper
        label="Change for facet {index + 1}"
        least={-TOP_FACET}
        most={TOP_FACET}
        bind:value={facet.modifier}
      />
    </div>
  {/each}
  <div>
    <button type="button" class="button small" onclick={() => facets.push({ name: '', modifier: -1 })}>
      Another facet
    </button>
  </div>
</CommandForm>
