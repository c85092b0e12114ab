<script lang="ts">
  import { matchesWords } from '@shared/words';
  import { useCampaign } from '../../campaign/context';
  import RuleLink from '../../rules/RuleLink.svelte';
  import Icon from '../../ui/Icon.svelte';
  import MysteryCase from './MysteryCase.svelte';
  import Seal from './Seal.svelte';
  import SealDialog from './SealDialog.svelte';

  const FEW = 4;

  const campaign = useCampaign();
  let sealing = $state(false);
  let typed = $state('');
  const { mysteries } = $derived(campaign.view.oracle);
  const { behindScreen } = $derived(campaign.view.seating);
  /** Those that were over before the page was opened go last, so that none moves away as its seal is opened. */
  const over = campaign.view.oracle.mysteries.flatMap(({ id, opened }) => (opened ? id : []));
  const found = $derived(
    mysteries
      .filter(({ question, candidates }) =>
        matchesWords([question, ...candidates.map(({ name }) => name)].join(' '), typed),
      )
      .reverse()
      .sort((a, b) => Number(over.includes(a.id)) - Number(over.includes(b.id))),
  );
</script>

{#snippet begin()}
  <button class={['button', { primary: mysteries.length === 0 }]} onclick={() => (sealing = true)}>
    <Icon name="plus" />Seal a mystery
  </button>
{/snippet}

<div class="centred stack">
  {#if behindScreen}
    <p class="secret-mark">
      <Icon name="lock" />These are behind your screen. Lower it for the table’s mysteries.
    </p>
  {/if}
  {#if mysteries.length === 0}
    <div class="invitation">
      <Seal size={6} />
      <h2 class="title large">A truth that even you do not know</h2>
      <p class="prose">
        Ask who rang the bell, or where the money went, and name three or more answers. One of them is true.
        Each clue that you earn clears another, until you dare to accuse. <RuleLink rule="Sealed mysteries" />
      </p>
      {@render begin()}
    </div>
  {:else}
    <div class="row">
      <h2 class="title large">Sealed mysteries</h2>
      <span class="grow"><RuleLink rule="Sealed mysteries" /></span>
      {#if mysteries.length > FEW || typed}
        <input
          class="field"
          type="search"
          aria-label="Find a mystery"
          placeholder="Find a mystery"
          bind:value={typed}
        />
      {/if}
      {@render begin()}
    </div>
    {#each found as mystery (mystery.id)}
      <MysteryCase {mystery} />
    {:else}
      <p class="hint">No mystery has those words. Try fewer.</p>
    {/each}
  {/if}
</div>

{#if sealing}<SealDialog onclose={() => (sealing = false)} />{/if}

<style>
  .invitation {
    display: grid;
    justify-items: center;
    gap: 1rem;
    max-width: 30rem;
    margin: 12cqh auto 0;
    text-align: center;
  }
</style>
