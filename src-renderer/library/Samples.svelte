<script lang="ts">
  import { GAME_IDS, GAMES, type GameId } from '@shared/games';
  import { request } from '../campaign/ipc';
  import { navigation } from '../campaign/navigation.svelte';

  async function open(event: MouseEvent, game: GameId): Promise<void> {
    const made = event.detail < 2 && (await request('library:sample', { game }));
    if (made) await navigation.open(made.campaign);
  }
</script>

<p class="row hint">
  Or look round a sample:
  {#each GAME_IDS as game (game)}
    <button class="button small" onclick={(event) => open(event, game)}>{GAMES[game].name} sample</button>
  {/each}
</p>

<style>
  p {
    margin-top: 1rem;
  }
</style>
