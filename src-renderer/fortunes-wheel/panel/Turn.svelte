<script lang="ts">
  import type { ConflictView } from '@shared/fortunes-wheel/views';
  import PassOn from '../../seats/PassOn.svelte';
  import { takeFocus } from '../../ui/focus';
  import Menu from '../../ui/Menu.svelte';
  import { castings } from '../menus';
  import { useUiState } from '../ui-state.svelte';

  const { conflict }: { conflict: ConflictView } = $props();
  const ui = useUiState();
  const reading = $derived(conflict.fighters.find(({ character }) => character === conflict.turn)?.reading);
  const spell = $derived(ui.game.spells.find(({ id }) => id === reading?.spell));
  const spells = $derived(castings(ui, ui.turnHolder));
  const { lastAttempt } = $derived(ui.game);
  const opposition = $derived(lastAttempt && 'opposition' in lastAttempt ? lastAttempt.opposition : null);
  const target = $derived(
    opposition?.kind === 'character' && ui.turnHolder && ui.character(opposition.character),
  );
  /** R asks nothing, so it says first whether it will cast or draw blood. */
  const deed = $derived.by(() => {
    const cast = ui.game.spells.find(({ id }) => lastAttempt?.type === 'cast' && id === lastAttempt.spell);
    if (cast) return `casts ${cast.name} at`;
    return lastAttempt?.type === 'act' && lastAttempt.sacrifice ? 'tries to sacrifice' : 'goes for';
  });
</script>

<section class="row end" aria-label="Turn">
  {#if conflict.won}
    <p><b>Only the {conflict.fighters[0]?.side === 'party' ? 'party is' : 'foes are'} left standing.</b></p>
    <button class="button primary" onclick={() => ui.play({ type: 'stop-conflict' })} {@attach takeFocus}>
      End the conflict<kbd aria-hidden="true">Enter</kbd>
    </button>
  {:else}
    <p>
      <b>{ui.character(conflict.turn)?.name}’s turn.</b>
      <span class="hint">
        Round {conflict.round}{#if spell}, {reading?.actions} of {spell.actions} actions into {spell.name}{:else if target}.
          Again {deed}
          {target.name}.{/if}
      </span>
    </p>
    <div class="row end form-foot">
      <button
        class={['button plain', { 'laptop-only': !ui.turnHolder }]}
        onclick={() => ui.play({ type: 'stop-conflict' })}
      >
        Stop by consent
      </button>
      {#if ui.turnHolder}<button class="button" onclick={() => ui.play({ type: 'pass' })}> Pass </button>{/if}
      {#if spells.length > 0 && !spell}<Menu label="Cast a spell" worded items={spells} />{/if}
      {#if !ui.turnHolder}<PassOn />{:else if spell}
        <button class="button primary" onclick={() => ui.again()}>
          Read on<kbd aria-hidden="true">R</kbd>
        </button>
      {:else}
        <button class="button primary" onclick={() => ui.prepare({ type: 'act' }, conflict.turn)}>
          Take the turn<kbd aria-hidden="true">T</kbd>
        </button>
      {/if}
    </div>
  {/if}
</section>

<style>
  p {
    flex: 1 1 8rem;
  }
</style>
