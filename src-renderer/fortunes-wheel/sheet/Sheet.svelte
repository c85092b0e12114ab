<script lang="ts">
  import { untrack } from 'svelte';
  import { ELEMENTS } from '@shared/cards';
  import type { CharacterView } from '@shared/fortunes-wheel/views';
  import Portrait from '../../campaign/Portrait.svelte';
  import Menu from '../../ui/Menu.svelte';
  import Belongings from '../cast/Belongings.svelte';
  import { characterMenu } from '../menus';
  import { useUiState } from '../ui-state.svelte';
  import ElementPanel from './ElementPanel.svelte';
  import Equipment from './Equipment.svelte';
  import Ledger from './Ledger.svelte';

  const { character }: { character: CharacterView } = $props();
  const ui = useUiState();
  const { name, role, nature, player } = $derived(character);
  // A portrait can arrive after the page has gone on to another's sheet.
  const owner = untrack(() => character.id);
  const standing = $derived(
    player ? 'A player’s character' : nature === 'person' ? 'A minor character' : `A ${nature}`,
  );
</script>

<section class="stack" aria-label="{name}’s sheet">
  <div class="top row">
    <Portrait
      {name}
      picture={character.portrait}
      size={4}
      onpick={(portrait) => ui.play({ type: 'edit-character', character: owner, portrait })}
    />
    <div class="names">
      <h2 class="title large" dir="auto">{name}</h2>
      <p class="hint" dir="auto">
        {role ? `${role} · ` : ''}{standing}
        {#if character.incapacitated}· <b class="problem">Incapacitated</b>{/if}
      </p>
    </div>
    <Menu label="Manage" worded items={characterMenu(ui, character)} />
  </div>
  <div class="columns">
    {#each ELEMENTS as element (element)}<ElementPanel {character} {element} />{/each}
  </div>
  <div class="columns">
    <Ledger {character} />
    <div class="stack belongings">
      <Belongings onSheet />
      <Equipment {character} />
    </div>
  </div>
</section>

<style>
  .top {
    gap: 0.9rem;
  }
  .names {
    flex: 1 1 8rem;
    overflow-wrap: anywhere;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(18rem, 40%)), 1fr));
    gap: 0.75rem;
  }
  .belongings {
    align-content: start;
  }
</style>
