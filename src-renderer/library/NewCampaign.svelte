<script lang="ts">
  import { STARTERS } from '@shared/adventure/starters';
  import { GAME_IDS, GAMES, PLAY_STYLE_IDS, PLAY_STYLES, type GameId, type PlayStyle } from '@shared/games';
  import { HOST } from '@shared/seats';
  import { invoke } from '../campaign/ipc';
  import { navigation } from '../campaign/navigation.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Tick from '../ui/Tick.svelte';
  import TextField from '../ui/TextField.svelte';
  import Emblem from './Emblem.svelte';

  const { onclose }: { onclose: () => void } = $props();
  let name = $state('');
  let game: GameId = $state('fortunes-wheel');
  let style: PlayStyle = $state('solo');
  let starter = $state(false);
  let problem = $state('');
  let busy = false;

  async function begin(): Promise<void> {
    if (busy) return;
    busy = true;
    const made = await invoke(starter ? 'adventure:new-campaign' : 'library:create', { name, game, style });
    if (made.ok) {
      await navigation.open(made.value.campaign, HOST);
      onclose();
    } else {
      problem = made.refusal.message;
      busy = false;
    }
  }
</script>

<Dialog title="New campaign" width={36} {onclose}>
  <form class="stack" onsubmit={begin}>
    <TextField
      label="Name"
      placeholder={starter ? STARTERS[game].title : 'You can change it later'}
      bind:value={name}
      oninput={() => (problem = '')}
    />
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <fieldset>
      <legend>Game</legend>
      <div class="choices">
        {#each GAME_IDS as id (id)}
          <label class={['tile', { chosen: game === id }]}>
            <Emblem game={id} />
            <input type="radio" name="game" value={id} bind:group={game} />
            <span class="title">{GAMES[id].name}</span>
            <span class="hint">{GAMES[id].pitch}</span>
          </label>
        {/each}
      </div>
    </fieldset>
    <fieldset>
      <legend>Play style</legend>
      <div class="choices">
        {#each PLAY_STYLE_IDS as id (id)}
          <label class={['tile', { chosen: style === id }]}>
            <input type="radio" name="style" value={id} bind:group={style} />
            <b>{PLAY_STYLES[id].name}</b>
            <span class="hint">{PLAY_STYLES[id].pitch}</span>
          </label>
        {/each}
      </div>
    </fieldset>
    <Tick
      label="Play {STARTERS[game].title}"
      hint="An hour’s adventure that teaches the game"
      bind:checked={starter}
    />
    <div class="row end form-foot">
      <button class="button plain" type="button" onclick={onclose}>Cancel</button>
      <button class="button primary">Begin<kbd aria-hidden="true">Enter</kbd></button>
    </div>
  </form>
</Dialog>

<style>
  legend {
    margin-bottom: 0.3rem;
    padding: 0;
    color: var(--quiet);
    font-size: 0.78rem;
  }
  .choices {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 0.6rem;
  }
  .tile {
    display: grid;
    grid-template-columns: auto 1fr;
    align-content: start;
    align-items: center;
    gap: 0.2rem 0.5rem;
    overflow: hidden;
    cursor: pointer;
  }
  .tile > :global(.emblem) {
    grid-column: 1 / -1;
    margin: -0.7rem -0.8rem 0.45rem;
  }
  .tile .hint {
    grid-column: 1 / -1;
    font-size: 0.78rem;
  }
</style>
