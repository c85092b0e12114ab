<script lang="ts">
  import { GAMES } from '@shared/games';
  import { HOST, type SeatSummary } from '@shared/seats';
  import { useCampaign } from '../campaign/context';
  import Menu from '../ui/Menu.svelte';
  import type { MenuItem } from '../ui/menu-item';
  import Pick from '../ui/Pick.svelte';
  import { arrange, hostOnly } from './seats';

  const campaign = useCampaign();
  const { gameId, style, seating } = $derived(campaign.view);
  const KINDS = { hands: 'Hand', cards: 'Cards', dice: 'Dice' };
  const kinds = $derived((['hands', 'cards', 'dice'] as const).slice(GAMES[gameId].hasHands ? 0 : 1));
  const players = $derived(seating.seats.filter(({ id }) => id !== HOST));

  function moves({ id, characters }: SeatSummary): MenuItem[] {
    const move = (label: string, character: string, seat: string | null): MenuItem => ({
      label,
      disabled: hostOnly(campaign.view),
      run: () => arrange(campaign, { type: 'seat-character', character, seat }),
    });
    return [
      ...players
        .filter((other) => other.id !== id)
        .flatMap((other) => other.characters.map((each) => move(`Play ${each.name} too`, each.id, id))),
      ...characters
        .filter((each) => !id.endsWith(`:${each.id}`))
        .map((each) => move(`Give ${each.name} a seat of their own`, each.id, null)),
    ];
  }
</script>

<table>
  <thead>
    <tr>
      {#each ['Player', 'Plays', ...kinds.map((kind) => KINDS[kind])] as heading (heading)}<th
          class="heading"
        >
          {heading}
        </th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each seating.seats as seat (seat.id)}
      {const plays = $derived(seat.characters.map(({ name }) => name).join(' and '))}
      {const others = $derived(seat.id === HOST ? [] : moves(seat))}
      <tr>
        <td>
          {#if seat.id === HOST && style === 'gm-less'}
            {seat.label}
          {:else}
            <input
              class="field"
              dir="auto"
              aria-label={plays ? `Who plays ${plays}` : 'Who is GM'}
              placeholder={plays ? 'Their name' : 'The GM’s name'}
              value={seat.name}
              onchange={({ currentTarget }) =>
                arrange(campaign, { type: 'name-seat', seat: seat.id, name: currentTarget.value })}
            />
          {/if}
        </td>
        <td>
          <div class="row">
            <span dir="auto">{plays || 'Everyone else'}</span>
            {#if others.length > 0}<Menu small label="Change whom {seat.label} plays" items={others} />{/if}
          </div>
        </td>
        {#each kinds as what (what)}
          <td>
            {#if what !== 'hands' || seat.id !== HOST}
              <Pick
                bare
                label="{seat.label}’s {KINDS[what].toLowerCase()}"
                choices={[
                  { value: 'table', label: 'As above' },
                  { value: 'real', label: what === 'hands' ? 'Held for real' : 'Real' },
                  { value: 'app', label: 'Wheelhouse’s' },
                ]}
                bind:value={
                  () => (seat.real[what] === undefined ? 'table' : seat.real[what] ? 'real' : 'app'),
                  (to) =>
                    arrange(campaign, {
                      type: 'set-real',
                      seat: seat.id,
                      what,
                      real: to === 'table' ? null : to === 'real',
                    })
                }
              />{/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>
{#if players.length === 0}<p class="hint">
    Create a player’s character, and they will have a seat here.
  </p>{/if}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
  }
  td {
    padding: 0.25rem 0.8rem 0.25rem 0;
    overflow-wrap: anywhere;
  }
  td:first-child,
  input {
    width: 11rem;
  }
  td:nth-child(n + 3) {
    width: 9rem;
  }
  /* With large text every column gives way, or the names would have no room. */
  @container window (width < 56rem) {
    td:first-child,
    input {
      width: 8rem;
    }
    td:nth-child(2) {
      min-width: 7.5rem;
    }
    td:nth-child(n + 2) {
      width: auto;
      padding-right: 0.3rem;
    }
  }
</style>
