<script lang="ts">
  import { HOST } from '@shared/seats';
  import { useCampaign } from '../campaign/context';
  import Pick from '../ui/Pick.svelte';
  import { arrange } from './seats';

  /** The places and minor characters that can have a GM of their own. */
  const campaign = useCampaign();
  const { seats, charges } = $derived(campaign.view.seating);
  const subjects = $derived(
    campaign.subjects.filter((each) => !each.secret && (each.sheet ? !each.player : each.kind === 'place')),
  );
  const choices = $derived(
    seats.map(({ id, label }) => ({ value: id, label: id === HOST ? 'Whoever is GM' : label })),
  );
</script>

<section aria-label="A GM for each place and character">
  <h3 class="heading">A GM for each place and character</h3>
  <div class="subjects">
    {#each subjects as { id, name } (id)}
      <Pick
        label={name}
        {choices}
        bind:value={
          () =>
            charges.find(({ subject, seat }) => subject === id && seats.some((each) => each.id === seat))
              ?.seat ?? HOST,
          (seat) => arrange(campaign, { type: 'give-charge', subject: id, seat })
        }
      />
    {:else}
      <p class="hint">Places and minor characters are listed here as the story meets them.</p>
    {/each}
  </div>
</section>

<style>
  .subjects {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(10rem, 1fr));
    gap: 0.6rem 0.8rem;
  }
  p {
    grid-column: 1 / -1;
  }
</style>
