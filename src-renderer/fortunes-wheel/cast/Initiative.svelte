<script lang="ts">
  import ElementSign from '../../ui/ElementSign.svelte';
  import ConflictForm from '../forms/ConflictForm.svelte';
  import { useUiState } from '../ui-state.svelte';
  import Section from './Section.svelte';

  const ui = useUiState();
  const { conflict, characters } = $derived(ui.game);
  const standing = $derived(characters.filter(({ incapacitated }) => !incapacitated).length);
</script>

<Section title="Conflict" rule="Conflicts">
  {#snippet control()}
    {#if standing > (conflict?.fighters.length ?? 0)}
      <button class="button small" onclick={() => ui.open(ConflictForm, {})}>
        {conflict ? 'Join' : 'Begin'}
      </button>
    {/if}
  {/snippet}
  {#if conflict}
    <ol class="tile" aria-label="Order of play" {@attach (list) => list.scrollIntoView({ block: 'nearest' })}>
      {#each conflict.fighters as { character, element, initiative } (character)}
        {const name = $derived(ui.character(character)?.name)}
        <li aria-current={character === conflict.turn}>
          <ElementSign {element} />
          <span dir="auto">{name}</span>
          <b>{initiative}</b>
          <button
            class="button plain icon small"
            aria-label="{name} leaves the conflict"
            title="Leave the conflict"
            onclick={() => ui.play({ type: 'leave-conflict', character })}
          >
            ✕
          </button>
        </li>
      {/each}
    </ol>
  {/if}
</Section>

<style>
  ol {
    padding: 0.25rem;
    scroll-margin-top: 4rem;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.35rem;
    padding-left: 0.45rem;
    border-radius: 0.4rem;
  }
  [aria-current='true'] {
    background: var(--accent-wash);
    box-shadow: inset 2px 0 var(--accent);
    font-weight: 600;
  }
  span {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
