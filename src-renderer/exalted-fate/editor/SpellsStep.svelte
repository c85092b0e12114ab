<script lang="ts">
  import { LEAST_SPELL_COST, type Sheet, type Spell } from '@shared/exalted-fate/sheet';
  import { TRAIT_TERMS } from '@shared/exalted-fate/terms';
  import { useUiState } from '../ui-state.svelte';
  import Entry from './Entry.svelte';
  import { withItem, without } from './sheet-edits';
  import SpellBuilder from './SpellBuilder.svelte';
  import { useStartingPoints } from './starting-points';
  import Topic from './Topic.svelte';

  const { sheet }: { sheet: Sheet } = $props();
  const { editor } = useUiState();
  const ready = useStartingPoints();
  const unknown = $derived(ready().spells.filter((each) => !sheet.spells.some(({ id }) => id === each.id)));
  let spell: Spell | null = $state.raw(null);

  const BLANK = {
    name: '',
    cost: LEAST_SPELL_COST,
    effect: '',
    targets: 'body',
    harms: false,
    fire: false,
    bindings: 0,
  } as const;
  const about = ({ cost, targets }: Spell): string =>
    `${targets === 'conjuring' ? 'A conjuring' : `Resisted by ${TRAIT_TERMS[targets].name}`} · ${cost} Essence`;
</script>

<Topic
  title="Your spell book"
  rule="Spells"
  help="Great and costly workings, which leave Aspects on their target. Cantrips need no entry."
>
  {#each sheet.spells as each (each.id)}
    <Entry
      name={each.name}
      quirk={each.effect}
      about={about(each)}
      onedit={() => (spell = each)}
      onremove={() => editor.change({ spells: without(sheet.spells, each.id) })}
    />
  {/each}
  <div>
    <button class="button" onclick={() => (spell = { ...BLANK, id: crypto.randomUUID(), aspects: [] })}>
      Write a spell
    </button>
  </div>
</Topic>
<Topic
  title="Spells to start from"
  rule="Spells"
  help="Once one is in your book, you can rename it and change it."
>
  {#each unknown as each (each.id)}
    <Entry
      name={each.name}
      quirk={each.effect}
      about={about(each)}
      ontake={() => editor.change({ spells: withItem(sheet.spells, each) })}
    />
  {/each}
</Topic>

{#if spell}<SpellBuilder initial={spell} {sheet} onclose={() => (spell = null)} />{/if}
