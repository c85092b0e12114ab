<script lang="ts">
  import { untrack } from 'svelte';
  import { isPlayers } from '@shared/exalted-fate/sheet';
  import { useGameTable } from '../campaign/context';
  import type { GameProps } from '../campaign/game-table';
  import { gameActions } from './actions';
  import CastColumn from './column/CastColumn.svelte';
  import CastTile from './column/CastTile.svelte';
  import { UiState, provideUiState } from './ui-state.svelte';
  import SheetEditor from './editor/SheetEditor.svelte';
  import Forms from './forms/Forms.svelte';
  import Panel from './Panel.svelte';
  import { playingAs } from './playing';
  import Sheets from './sheets/Sheets.svelte';

  const { PlayScreen }: GameProps = $props();
  const ui = provideUiState(new UiState(useGameTable()));
  const { game } = $derived(ui);
  /** Choosing someone else in the World puts the editor aside. Its draft is kept. */
  const editing = $derived.by(() => {
    const { editing: draft } = ui.editor;
    const { chosen } = ui.table.world;
    return chosen === undefined || chosen === draft?.character ? draft : null;
  });
  const own = $derived([ui.selected, ...ui.cast].find((each) => each?.yours && isPlayers(each.sheet)));
  const invitation = $derived.by(() => {
    if (game.handed) return 'The dice fall once the other side has answered.';
    if (ui.roll.request) return 'Add whatever helps from the sheet, and then roll.';
    if (game.conflict?.turn) return 'The conflict is on. Each fighter’s turn is offered below.';
    return ui.begun
      ? 'Click a Trait on a sheet to build a roll, or ask the cards a question.'
      : 'Create a character to roll the dice, or ask the cards a question.';
  });

  // Whoever sits down finds their own sheet open.
  if (!ui.selected?.yours) ui.select(undefined);

  // The open sheet follows the turn.
  const turn = $derived(game.conflict?.turn);
  const acting = $derived(turn && ui.speaksFor(turn) ? turn : undefined);
  $effect(() => {
    if (acting) untrack(() => ui.select(acting));
  });

  // Whoever is asked to answer a roll needs the sheet that they answer with.
  const answerer = $derived(ui.roll.answering?.against.character);
  $effect(() => {
    if (answerer) untrack(() => ui.select(answerer));
  });

  // Once no other seat's choice is being entered, the open sheet is this seat's own again.
  const calling = $derived(ui.table.view.seating.calls.length > 0);
  $effect(() => {
    if (!calling) untrack(() => !ui.selected?.yours && ui.select(undefined));
  });
</script>

<PlayScreen
  actions={gameActions(ui)}
  status={game.round ? `Round ${game.round}` : undefined}
  {invitation}
  playing={own && playingAs(own)}
  onChoose={(id) => ui.select(id)}
>
  {#snippet means()}
    {const character = $derived(ui.selected?.yours ? ui.selected : own)}
    {#if character}<CastTile {character} open />{/if}
  {/snippet}
  {#snippet cast()}<CastColumn />{/snippet}
  {#snippet panel()}<Panel />{/snippet}
  {#snippet sheets()}
    {#if editing}{#key editing.character}<SheetEditor {editing} />{/key}{:else}<Sheets />{/if}
  {/snippet}
</PlayScreen>

{#if ui.form}{#key ui.form}<Forms form={ui.form} />{/key}{/if}
