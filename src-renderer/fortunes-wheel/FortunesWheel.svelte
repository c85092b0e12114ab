<script lang="ts">
  import { untrack } from 'svelte';
  import { ELEMENTS, type Card } from '@shared/cards';
  import { dampeningText } from '@shared/fortunes-wheel/sheets';
  import type { Slot } from '@shared/table';
  import { useGameTable } from '../campaign/context';
  import type { GameProps } from '../campaign/game-table';
  import { live } from '../campaign/live.svelte';
  import { actionsOn } from './actions';
  import { attemptOf } from './attempt';
  import CastColumn from './cast/CastColumn.svelte';
  import { handOf } from './hand';
  import Panel from './panel/Panel.svelte';
  import { playingAs } from './playing';
  import { provideUiState, UiState } from './ui-state.svelte';
  import Sheets from './sheet/Sheets.svelte';

  const { PlayScreen }: GameProps = $props();
  const ui = provideUiState(new UiState(useGameTable()));
  const game = $derived(ui.game);
  const choosing = $derived(game.action?.stage === 'choosing' ? game.action : null);
  const attempt = $derived(ui.plan && attemptOf(game, ui.plan));
  const asked = live(() => attempt && ui.table.query({ type: 'odds', attempt }));
  const forecast = $derived(attempt && asked.current?.ok ? asked.current.value : null);

  const hand = $derived.by(() => {
    if (choosing)
      return handOf(ui.character(choosing.chooser), choosing.skill, choosing.odds, choosing.reach);
    if (attempt) return handOf(ui.character(attempt.actor.character), attempt.actor.skill, forecast?.odds);
    return game.creation ? null : handOf([ui.chosen, ...ui.cast].find((each) => each?.hand.length));
  });

  const own = $derived(
    [ui.character(choosing?.chooser), ui.chosen, ...ui.cast].find((each) => each?.held && each.player),
  );

  const invitation = $derived.by(() => {
    if (attempt) return '';
    if (game.conflict)
      return `Round ${game.conflict.round}, and it is ${ui.character(game.conflict.turn)?.name}’s turn.`;
    return game.characters.length === 0
      ? 'Create a character on the left, or ask the cards what kind of story this is.'
      : 'Ask the cards a question, or act when something stands in the way.';
  });

  // Attention follows a new character, and each turn of a conflict.
  const spotlight = $derived(game.creation?.character ?? game.conflict?.turn);
  let lit = false;
  $effect(() => {
    const id = spotlight;
    untrack(() => {
      if (id) ui.choose(id);
      else if (lit || !ui.chosen?.held) ui.returnToPlayer();
    });
    lit = Boolean(id);
  });

  /** A card picked while the form is still open begins the action and plays it. */
  async function playCard({ id }: Card): Promise<void> {
    if (!choosing && attempt) {
      if (!(await ui.play(attempt))) return;
      ui.shelve();
    }
    if (choosing) await ui.play({ type: 'choose-card', card: id });
  }

  function drawDetail(slot: Slot): void {
    const element = ELEMENTS.find((each) => each === slot.id);
    if (element) void ui.play({ type: 'draw-detail', element });
  }
</script>

<PlayScreen
  actions={actionsOn(ui)}
  {invitation}
  status={game.dampening.here === 0 ? undefined : dampeningText(game.dampening.here)}
  {hand}
  playing={own && playingAs(own)}
  onChoose={(id) => ui.choose(id)}
  onPlay={hand?.caption ? playCard : undefined}
  onAddCard={game.creation ? drawDetail : undefined}
>
  {#snippet cast()}<CastColumn />{/snippet}
  {#snippet panel()}<Panel {attempt} {forecast} />{/snippet}
  {#snippet sheets()}<Sheets />{/snippet}
</PlayScreen>

{#if ui.dialog}
  {#key ui.dialog}<ui.dialog.form {...ui.dialog.props} />{/key}
{/if}
