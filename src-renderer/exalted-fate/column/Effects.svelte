<script lang="ts">
  import type { CharacterView } from '@shared/exalted-fate/views';
  import Menu from '../../ui/Menu.svelte';
  import { useUiState } from '../ui-state.svelte';

  const { character }: { character: CharacterView } = $props();
  const { table } = useUiState();
</script>

{#if character.effects.length > 0}
  <ul aria-label="In effect">
    {#each character.effects as { id, name, does, lasts, lockable } (id)}
      {const about = $derived({ character: character.id, effect: id })}
      <li>
        <p><b>{name}</b> <span class="hint">{lasts}</span><small title={does}>{does}</small></p>
        <Menu
          label="More for the effect {name}"
          small
          items={[
            ...(lockable
              ? [
                  {
                    label: 'Lock it until the next refresh',
                    run: () => table.play({ type: 'lock', ...about }),
                  },
                ]
              : []),
            { label: 'End it now', run: () => table.play({ type: 'end-effect', ...about }) },
          ]}
        />
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    gap: 0.25rem;
    margin-top: 0.25rem;
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    padding: 0.2rem 0 0.2rem 0.4rem;
    border-left: 2px solid var(--accent);
    background: var(--accent-wash);
    font-size: 0.76rem;
    line-height: 1.3;
  }
  small {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    font-size: inherit;
  }
</style>
