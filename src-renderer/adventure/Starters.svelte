<script lang="ts">
  import { STARTERS } from '@shared/adventure/starters';
  import { GAME_IDS, GAMES, type GameId } from '@shared/games';
  import { request } from '../campaign/ipc';
  import { navigation } from '../campaign/navigation.svelte';

  /** `brief` is for a library that has campaigns to show. */
  const { brief = false }: { brief?: boolean } = $props();

  async function start(event: MouseEvent, game: GameId): Promise<void> {
    const made = event.detail < 2 && (await request('adventure:new-campaign', { game, style: 'solo' }));
    if (made) await navigation.open(made.campaign);
  }
</script>

{#if brief}
  <p class="row hint">
    Learn a game in an hour:
    {#each GAME_IDS as game (game)}
      <button class="button small" title={STARTERS[game].title} onclick={(event) => start(event, game)}>
        Learn {GAMES[game].name}
      </button>
    {/each}
  </p>
{:else}
  <div role="group" aria-label="Learn by playing">
    {#each GAME_IDS as game (game)}
      <button class="tile chosen split" onclick={(event) => start(event, game)}>
        <span class="heading flush">Learn {GAMES[game].name} in an hour</span>
        <span class="title">{STARTERS[game].title}</span>
        <span class="hint">{STARTERS[game].pitch}</span>
        <span class="button primary small">Play</span>
      </button>
    {/each}
  </div>
{/if}

<style>
  p {
    margin-top: 1.5rem;
  }
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 1.1rem;
    margin-top: 1.1rem;
  }
  .tile {
    grid-template-rows: auto auto 1fr;
    align-items: start;
    gap: 0.1rem 0.8rem;
    padding-inline: 1.1rem;
    text-align: left;
  }
  .title {
    font-size: 1.15rem;
  }
  .primary {
    grid-area: 1 / 2 / 4;
    align-self: center;
  }
</style>
