<script lang="ts">
  import { useGameTable } from '../play/context';
  import PlayScreen from '../play/PlayScreen.svelte';
  import { gameActions } from './actions';
  import CastColumn from './column/CastColumn.svelte';
  import { Desk, provideDesk } from './desk.svelte';
  import SheetEditor from './editor/SheetEditor.svelte';
  import Forms from './forms/Forms.svelte';
  import ChoicePanel from './roll/ChoicePanel.svelte';
  import RollBuilder from './roll/RollBuilder.svelte';
  import CastPage from './sheets/CastPage.svelte';

  const desk = provideDesk(new Desk(useGameTable()));
  const { game } = $derived(desk);
  const request = $derived(desk.roll.request);
  const editing = $derived(desk.editor.editing);
</script>

<PlayScreen
  actions={gameActions(desk)}
  status={game.round ? `Round ${game.round}` : undefined}
  invitation={game.characters.length > 0
    ? 'Click a Trait on a sheet to build a roll, or ask the cards a question.'
    : 'Make a character to roll the dice, or ask the cards a question.'}
>
  {#snippet cast()}<CastColumn />{/snippet}
  {#snippet panel()}
    {#if game.choice}<ChoicePanel choice={game.choice} />{:else if request}<RollBuilder {request} />{/if}
  {/snippet}
  {#snippet sheets()}
    {#if editing}{#key editing.character}<SheetEditor {editing} />{/key}{:else}<CastPage />{/if}
  {/snippet}
</PlayScreen>

{#if desk.form}{#key desk.form}<Forms form={desk.form} />{/key}{/if}
