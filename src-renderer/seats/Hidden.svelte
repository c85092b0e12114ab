<script lang="ts">
  import { useCampaign } from '../campaign/context';
  import Icon from '../ui/Icon.svelte';

  const campaign = useCampaign();
</script>

<section aria-label="Secret characters">
  <h2 class="heading secret-mark"><Icon name="lock" />Secret characters</h2>
  {#each campaign.view.seating.hidden as { id, name } (id)}
    <div class="row">
      <span class="title" dir="auto">{name}</span>
      <button
        class="button small"
        aria-label="Reveal {name}"
        onclick={() =>
          campaign.send({ type: 'secret', command: { type: 'reveal-character', character: id } })}
      >
        Reveal
      </button>
    </div>
  {/each}
</section>

<style>
  section {
    display: grid;
    gap: 0.3rem;
  }
  .heading {
    margin-bottom: 0.1rem;
  }
  .title {
    flex: 1 1 5rem;
    overflow-wrap: anywhere;
  }
</style>
