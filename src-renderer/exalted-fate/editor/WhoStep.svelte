<script lang="ts">
  import { MOST, type Sheet } from '@shared/exalted-fate/sheet';
  import {
    DRAGON_ELEMENTS,
    ELEMENT_TERMS,
    POOL_TERMS,
    SCHOOL_TERMS,
    SCHOOLS,
    type DragonElement,
  } from '@shared/exalted-fate/terms';
  import { takeFocus } from '../../ui/focus';
  import Tick from '../../ui/Tick.svelte';
  import Namesakes from '../../campaign/Namesakes.svelte';
  import Menu from '../../ui/Menu.svelte';
  import { useUiState } from '../ui-state.svelte';
  import DragonSign from '../DragonSign.svelte';
  import Cards from './Cards.svelte';
  import { useStartingPoints } from './starting-points';
  import Topic from './Topic.svelte';

  const { sheet }: { sheet: Sheet } = $props();
  const { editor, table } = useUiState();
  const ready = useStartingPoints();
  const readyMade = $derived(
    ready().characters.map(({ sheet, calling }) => ({
      label: `${calling}: ${sheet.name}`,
      run: () => editor.startFrom(sheet),
    })),
  );
</script>

{#snippet sign(element: DragonElement)}<DragonSign {element} />{/snippet}

<div class="row">
  <label class="labelled name">
    <span>Name</span>
    <input
      class="field"
      dir="auto"
      value={sheet.name}
      oninput={(event) => editor.change({ name: event.currentTarget.value })}
      {@attach (input) => void (input.value || takeFocus(input))}
    />
  </label>
  <label class="labelled age" title="A Trait can gain one die for each century of life">
    <span>Age</span>
    <input
      class="field"
      type="number"
      min="1"
      max={MOST.age}
      bind:value={() => sheet.age, (age) => editor.change({ age: age ?? null })}
    />
  </label>
  {#if !editor.editing?.character}
    <div class="ready"><Menu label="Ready-made" worded items={readyMade} /></div>
  {/if}
</div>
<Namesakes name={sheet.name} except={editor.editing?.character} />
<Topic
  title="Element"
  rule="Anima Powers"
  help="It is one of your Aspects, takes a die in one pool, and gives a power that lasts a scene."
>
  <Cards
    label="Elements"
    choices={DRAGON_ELEMENTS.map((value) => ({
      value,
      name: ELEMENT_TERMS[value].name,
      tag: POOL_TERMS[ELEMENT_TERMS[value].pool].name,
      about: ELEMENT_TERMS[value].anima,
    }))}
    value={sheet.element}
    onchoose={(element) => editor.choose({ element })}
    {sign}
  />
</Topic>
<Topic title="School" rule="Special abilities" help="It is an Aspect too, and teaches abilities of its own.">
  <Cards
    label="Schools"
    choices={SCHOOLS.map((value) => ({
      value,
      name: SCHOOL_TERMS[value].name,
      about: SCHOOL_TERMS[value].teaches,
    }))}
    value={sheet.school}
    onchoose={(school) => editor.choose({ school })}
  />
</Topic>
<div class="stack">
  <Tick
    label="One of the Dragon-Blooded"
    hint="They have starting budgets, and FATE and Essence that refresh."
    bind:checked={() => sheet.chosen, (chosen) => editor.change({ chosen })}
  />
  {#if table.view.style !== 'solo' && sheet.chosen}
    <Tick
      label="A player’s character"
      hint="They have a seat of their own."
      bind:checked={() => sheet.player, (player) => editor.change({ player })}
    />
  {/if}
</div>

<style>
  .name {
    flex: 1 1 9rem;
  }
  .ready {
    align-self: end;
  }
  .age {
    width: 5.5rem;
  }
</style>
