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
  import { provideScreen, Screen } from './screen.svelte';
  import Sheets from './sheet/Sheets.svelte';

  const { PlayScreen }: GameProps = $props();
  const screen = provideScreen(new Screen(useGameTable()));
  const game = $derived(screen.game);
  const choosing = $derived(game.action?.stage === 'choosing' ? game.action : null);
  const attempt = $derived(screen.plan && attemptOf(game, screen.plan));
  const asked = live(() => attempt && screen.table.query({ type: 'odds', attempt }));
  const forecast = $derived(attempt && asked.current?.ok ? asked.current.value : null);

  const hand = $derived.by(() => {
    if (choosing) return handOf(screen.character(choosing.chooser), choosing.skill, choosing.odds);
    if (attempt)
      return handOf(screen.character(attempt.actor.character), attempt.actor.skill, forecast?.odds);
    return game.creation
      ? null
      : handOf([screen.chosen, ...game.characters].find((each) => each?.hand.length));
  });

  const invitation = $derived.by(() => {
    if (attempt) return '';
    if (game.conflict)
      return `Round ${game.conflict.round}, and it is ${screen.character(game.conflict.turn)?.name}’s turn.`;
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
      if (id) screen.choose(id);
      else if (lit || !screen.chosen?.held) screen.returnToPlayer();
    });
    lit = Boolean(id);
  });

  $effect(() => {
    const asked = screen.table.sheet;
    if (!asked) return;
    untrack(() => screen.showSheet(asked.character));
    screen.table.sheet = null;
  });

  /** A card picked while the form is still open begins the action and plays it. */
  async function playCard({ id }: Card): Promise<void> {
    if (!choosing && attempt) {
      if (!(await screen.play(attempt))) return;
      screen.shelve();
    }
    if (choosing) await screen.play({ type: 'choose-card', card: id });
  }

  function drawDetail(slot: Slot): void {
    const element = ELEMENTS.find((each) => each === slot.id);
    if (element) void screen.play({ type: 'draw-detail', element });
  }
</script>

<PlayScreen
  actions={actionsOn(screen)}
  {invitation}
  status={game.dampening.here === 0 ? undefined : dampeningText(game.dampening.here)}
  {hand}
  onPlay={hand?.caption ? playCard : undefined}
  onAddCard={game.creation ? drawDetail : undefined}
>
  {#snippet cast()}<CastColumn />{/snippet}
  {#snippet panel()}<Panel {attempt} {forecast} />{/snippet}
  {#snippet sheets()}<Sheets />{/snippet}
</PlayScreen>

{#if screen.dialog}
  {#key screen.dialog}<screen.dialog.form {...screen.dialog.props} />{/key}
{/if}
