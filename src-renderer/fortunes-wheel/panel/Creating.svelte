<script lang="ts">
  import { cardName, ELEMENT_NAMES, type Element } from '@shared/cards';
  import { noteKey } from '@shared/fortunes-wheel/sheets';
  import type { CharacterView } from '@shared/fortunes-wheel/views';
  import { asRead } from '@shared/table';
  import { meaningHere } from '../../deck/meanings.svelte';
  import Note from '../../campaign/Note.svelte';
  import RuleLink from '../../rules/RuleLink.svelte';
  import Menu from '../../ui/Menu.svelte';
  import type { MenuItem } from '../../ui/menu-item';
  import Segmented from '../../ui/Segmented.svelte';
  import EditForm from '../forms/EditForm.svelte';
  import FacetsForm from '../forms/FacetsForm.svelte';
  import { useUiState } from '../ui-state.svelte';
  import Skills from '../sheet/Skills.svelte';
  import { ELEMENT_CHOICES, ELEMENT_PROMPTS, ELEMENT_USES, UNNAMED } from '../words';

  const { character, ceiling }: { character: CharacterView; ceiling: number } = $props();
  const ui = useUiState();

  let element: Element = $state('fire');
  let skills: Skills | undefined = $state();
  const name = $derived(ELEMENT_NAMES[element]);
  const card = $derived(character.elements[element]?.card);
  const backstory = $derived(
    (character.elements[element]?.backstory ?? []).map(
      (each) => `${cardName(each.id)} (${meaningHere(each).keywords.slice(0, 2).join(', ')})`,
    ),
  );
  const next = $derived(ELEMENT_CHOICES[ELEMENT_CHOICES.findIndex(({ value }) => value === element) + 1]);

  const adjustments: MenuItem[] = $derived([
    {
      label: `Gifted but unlucky: +1 ${name}, for 10 off the Fortune ceiling of ${ceiling}`,
      run: () => ui.play({ type: 'gift', element }),
    },
    {
      label: `Strong but clumsy: trade within ${name}`,
      run: () => ui.open(FacetsForm, { character, element }),
    },
    { label: 'Rotate clockwise', run: () => ui.play({ type: 'rotate', direction: 'clockwise' }) },
    { label: 'Rotate anticlockwise', run: () => ui.play({ type: 'rotate', direction: 'anticlockwise' }) },
    { label: 'Change name or role', run: () => ui.open(EditForm, { character }) },
    {
      label: 'Abandon this character',
      run: () => ui.play({ type: 'remove-character', character: character.id }),
    },
  ]);

  function turnTo(other: Element): void {
    void skills?.addTyped();
    element = other;
  }

  async function finish(): Promise<void> {
    if (await skills?.addTyped()) await ui.play({ type: 'finish-creation', fortune: character.player });
  }
</script>

<section aria-label="Creating {character.name}">
  <div class="row">
    <Segmented label="Element" choices={ELEMENT_CHOICES} bind:value={() => element, turnTo} />
    <span class="gap"></span>
    <Menu label="Adjust" worded items={adjustments} />
    {#if next}<button class="button primary" onclick={() => turnTo(next.value)}>Next</button>{/if}
    {#if character.name === UNNAMED}
      <button class={['button', { primary: !next }]} onclick={() => ui.open(EditForm, { character })}>
        Name them
      </button>
    {:else}
      <button
        class={['button', { primary: !next }]}
        title={character.player ? 'Draw starting Fortune and deal the hand' : undefined}
        onclick={finish}
      >
        Finish
      </button>
    {/if}
  </div>
  <p>
    <b>{ELEMENT_USES[element]}.</b>
    {#if card}<span class="hint">{meaningHere(asRead(card)).text}</span>{/if}
    {#if character.atOdds.includes(element)}
      <span class="odds">Its suit opposes {name}: what is the struggle?</span>
    {/if}
    {#if backstory.length > 0}Behind it: <span class="hint">{backstory.join(', ')}.</span>{/if}
    <RuleLink rule="Reading the cards" />
  </p>
  {#key element}
    <Note key={noteKey(character.id, element)} label="{name} note" placeholder={ELEMENT_PROMPTS[element]} />
    <Skills bind:this={skills} {character} {element} />
  {/key}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
  }
  .gap {
    flex: 1;
  }
  p {
    font-size: 0.8rem;
  }
  .odds {
    color: var(--accent);
  }
</style>
