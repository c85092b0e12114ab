<script lang="ts">
  import RuleLink from '../../rules/RuleLink.svelte';

  interface Props {
    title: string;
    rule: string;
    items: { name: string; figure?: string; about?: string }[];
  }

  const { title, rule, items }: Props = $props();
</script>

{#if items.length > 0}
  <div class="listing">
    <h3 class="heading"><RuleLink {rule}>{title}</RuleLink></h3>
    <ul>
      {#each items as { name, figure, about }, index (index)}
        <li>
          <bdi>{name}</bdi> <span class="figure">{figure}</span>
          {#if about}<small class="fine-print" dir="auto">{about}</small>{/if}
        </li>
      {/each}
    </ul>
  </div>
{/if}

<style>
  .listing {
    padding-bottom: 0.8rem;
    break-inside: avoid;
  }
  h3 {
    margin-bottom: 0.15rem;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0 0.6rem;
    padding: 0.2rem 0;
    border-top: 1px solid var(--rule);
  }
  .figure {
    color: var(--accent);
    font-size: 0.78rem;
  }
  small {
    grid-column: 1 / -1;
  }
</style>
