<script lang="ts">
  import { compareMoments } from '@shared/subjects';
  import { useCampaign } from '../campaign/context';
  import Menu from '../ui/Menu.svelte';

  /** Under those who are here: a way to bring in someone who is not, without waiting for them to act. */
  const LATEST = 10;

  const campaign = useCampaign();
  const others = $derived(
    campaign.subjects
      .filter(
        ({ kind, sheet, presence }) =>
          sheet && kind !== 'place' && (presence === 'elsewhere' || presence === 'away'),
      )
      .filter(({ secret }) => !secret || campaign.view.seating.behindScreen)
      .reverse()
      .sort(
        (one, other) =>
          Number(other.player) - Number(one.player) ||
          compareMoments(other.lastSeen ?? other.began, one.lastSeen ?? one.began),
      ),
  );
  const items = $derived([
    ...others.slice(0, LATEST).map(({ id: subject, name }) => ({
      label: name,
      run: () => campaign.changeWorld({ type: 'set-presence', subject, presence: 'here' }),
    })),
    { label: 'Find someone else…', run: () => (campaign.page = 'world') },
  ]);
</script>

{#if others.length > 0 && !campaign.view.readOnly}<div>
    <Menu label="Bring into the scene" worded small {items} />
  </div>{/if}

<style>
  div :global(.button) {
    width: 100%;
    border-color: transparent;
    color: var(--quiet);
  }
</style>
