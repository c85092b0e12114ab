<script lang="ts">
  import { useCampaign } from '../campaign/context';
  import { PARTS, partShown, showPart } from './parts';

  const campaign = useCampaign();
  const part = $derived(partShown(campaign));
</script>

<div class="oracles felt">
  <nav aria-label="Oracles">
    {#each PARTS as { id, name } (id)}
      <button aria-current={id === part.id} onclick={() => showPart(campaign, id)}>{name}</button>
    {/each}
  </nav>
  {#key part}
    <div class="part"><part.Content /></div>
  {/key}
</div>

<style>
  .oracles {
    --quiet: #c2cbc8;
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    background: radial-gradient(ellipse at 50% 25%, var(--felt) 35%, #163634);
    color: var(--text);
  }
  nav {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    margin: 0.875rem auto 0.5rem;
    padding: 0.25rem;
    border-radius: 0.65rem;
    background: color-mix(in srgb, var(--ink) 88%, transparent);
  }
  button {
    min-height: 2rem;
    padding: 0 1rem;
    border-radius: 0.45rem;
  }
  button:hover {
    background: var(--hover);
  }
  button[aria-current='true'] {
    background: var(--gold);
    color: var(--on-accent);
    font-weight: 600;
  }
  .part {
    --padding-below: 1.25rem;
    position: relative;
    flex: 1;
    min-height: 0;
    padding: 0.5rem 1.5rem var(--padding-below);
    overflow: hidden auto;
  }
  @container window (width < 56rem) {
    nav {
      margin-block: 0.25rem;
    }
    button {
      padding-inline: 0.5rem;
    }
    .part {
      --padding-below: 0.5rem;
      padding-inline: 0.75rem;
    }
  }
</style>
