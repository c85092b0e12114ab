<script lang="ts">
  import { GAMES, PLAY_STYLE_IDS, PLAY_STYLES } from '@shared/games';
  import { useCampaign } from '../campaign/context';
  import Dialog from '../ui/Dialog.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { OPEN_DISPLAY } from './actions';
  import Charges from './Charges.svelte';
  import SeatRows from './SeatRows.svelte';
  import { arrange, hostOnly } from './seats';

  const { onclose }: { onclose: () => void } = $props();
  const campaign = useCampaign();
  const { gameId, style, seating } = $derived(campaign.view);
  const disabled = $derived(hostOnly(campaign.view));
  const hands = $derived(seating.real.hands ? 'held' : seating.openHands ? 'open' : 'private');

  async function keepHands(to: typeof hands): Promise<void> {
    const [real, open] = [to === 'held', to === 'open'];
    // Hands are made private before they are dealt, so that none shows on the way.
    if (!real && open !== seating.openHands) await arrange(campaign, { type: 'open-hands', open });
    if (real !== (hands === 'held'))
      await arrange(campaign, { type: 'set-real', seat: null, what: 'hands', real });
  }
</script>

<Dialog title="Seats, real cards and dice" width={52} {onclose}>
  <div class="stack">
    <div class="row settings">
      <Segmented
        label="Play style"
        captioned
        choices={PLAY_STYLE_IDS.map((value) => ({ value, label: PLAY_STYLES[value].name, disabled }))}
        bind:value={() => style, (to) => to !== style && arrange(campaign, { type: 'set-style', style: to })}
      />
      {#if GAMES[gameId].hasHands && (style !== 'solo' || hands === 'held')}
        <Segmented
          label="Hands"
          captioned
          choices={[
            {
              value: 'private',
              label: 'Private',
              hint: 'Each hand shows only at its player’s seat',
              disabled,
            },
            { value: 'open', label: 'Open', hint: 'Every seat sees every player’s hand', disabled },
            {
              value: 'held',
              label: 'Held for real',
              hint: 'Players keep four real cards, and say which they play',
              disabled,
            },
          ]}
          bind:value={() => hands, keepHands}
        />
      {/if}
      {#if disabled}
        <p class="hint aside">{disabled}</p>
      {:else if seating.handsHeld}
        <p class="hint aside">Whoever holds a real hand draws four cards, and keeps them in that order.</p>
      {/if}
    </div>
    <div class="row settings">
      {#each [['cards', 'Cards'], ['dice', 'Dice']] as const as [what, label] (what)}
        <Segmented
          {label}
          captioned
          choices={[
            { value: false, label: 'Wheelhouse’s' },
            { value: true, label: `Real ${what}` },
          ]}
          bind:value={
            () => seating.real[what],
            (real) =>
              real !== seating.real[what] && arrange(campaign, { type: 'set-real', seat: null, what, real })
          }
        />
      {/each}
      <p class="hint aside">
        With real ones, Wheelhouse asks what came up, and the rules carry on from there.
      </p>
    </div>
    {#if style !== 'solo'}<SeatRows />{/if}
    {#if style === 'gm-less' && seating.seats.length > 1}<Charges />{/if}
    <div class="row form-foot">
      <p class="hint aside">
        The player display shows the table, the results and whose turn it is on a TV or projector, and never a
        secret.
      </p>
      <button class="button" onclick={OPEN_DISPLAY.run}>{OPEN_DISPLAY.label}</button>
      <button class="button primary" onclick={onclose}>Done</button>
    </div>
  </div>
</Dialog>

<style>
  .stack {
    gap: 1.1rem;
  }
  .settings {
    align-items: end;
    gap: 0.6rem 1.2rem;
  }
  .aside {
    flex: 1 1 12rem;
    font-size: 0.78rem;
  }
</style>
