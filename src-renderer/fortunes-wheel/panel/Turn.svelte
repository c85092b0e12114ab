<script lang="ts">
  import type { ConflictView } from '@shared/fortunes-wheel/views';
  import PassOn from '../../seats/PassOn.svelte';
  import Menu from '../../ui/Menu.svelte';
  import { castings } from '../menus';
  import { useScreen } from '../screen.svelte';

  const { conflict }: { conflict: ConflictView } = $props();
  const screen = useScreen();
  const reading = $derived(conflict.fighters.find(({ character }) => character === conflict.turn)?.reading);
  const spell = $derived(screen.game.spells.find(({ id }) => id === reading?.spell));
  const spells = $derived(castings(screen, screen.turnHolder));
  const camps = $derived(
    new Set(conflict.fighters.map(({ character }) => screen.character(character)?.player)),
  );
  const onlyPlayers = $derived(camps.size === 1 && camps.has(true));
</script>

<section class="row end" aria-label="Turn">
  <p>
    <b>{screen.character(conflict.turn)?.name}’s turn.</b>
    <span class="hint">
      Round {conflict.round}{#if spell}, {reading?.actions} of {spell.actions} actions into {spell.name}{/if}{#if onlyPlayers}.
        Only players’ characters are in it.{/if}
    </span>
  </p>
  <button class={['button', { plain: !onlyPlayers }]} onclick={() => screen.play({ type: 'stop-conflict' })}>
    Stop by consent
  </button>
  {#if screen.turnHolder}<button class="button" onclick={() => screen.play({ type: 'pass' })}>
      Pass
    </button>{/if}
  {#if spells.length > 0 && !spell}<Menu label="Cast a spell" worded items={spells} />{/if}
  {#if !screen.turnHolder}<PassOn />{:else if spell}
    <button class="button primary" onclick={() => screen.play({ type: 'again' })}>
      Read on<kbd aria-hidden="true">R</kbd>
    </button>
  {:else}
    <button class="button primary" onclick={() => screen.prepare({ type: 'act' }, conflict.turn)}>
      Take the turn<kbd aria-hidden="true">T</kbd>
    </button>
  {/if}
</section>

<style>
  p {
    flex: 1 1 8rem;
  }
</style>
