<script lang="ts">
  import { GAME_IDS, GAMES, type GameId } from '@shared/games';
  import { request } from '../ipc';
  import { navigation } from '../navigation.svelte';

  /** `brief` is for a library that has campaigns to show. */
  const { brief = false }: { brief?: boolean } = $props();

  async function open(event: MouseEvent, game: GameId): Promise<void> {
    const made = event.detail < 2 && (await request('library:sample', { game }));
    if (made) await navigation.open(made.campaign);
  }
</script>

{#if brief}
  <p class="row hint">
    Or look round a sample:
    {#each GAME_IDS as game (game)}
      <button class="button small" onclick={(event) => open(event, game)}>{GAMES[game].name} sample</button>
    {/each}
  </p>
{:else}
  <div>
    {#each GAME_IDS as game (game)}
      <button class="tile" onclick={(event) => open(event, game)}>
        <span class="title">{GAMES[game].name}</span>
        <span class="hint">{GAMES[game].pitch}</span>
        <span class="button small">Open the sample</span>
      </button>
    {/each}
  </div>
{/if}

<style>
  p {
    margin-top: 0.6rem;
  }
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 1.1rem;
    margin-top: 0.7rem;
  }
  .tile {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-content: start;
    align-items: center;
    gap: 0.1rem 0.8rem;
    padding-inline: 1.1rem;
    text-align: left;
  }
  .tile:hover {
    background: var(--hover);
  }
  .tile .button {
    grid-area: 1 / 2 / 3;
  }
</style>
