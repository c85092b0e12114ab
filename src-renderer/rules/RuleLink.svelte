<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useCampaign } from '../campaign/context';

  interface Props {
    /** A heading of the game's rules page. */
    rule: string;
    /** The term to underline. Without one, it is a small question mark. */
    children?: Snippet;
  }

  const { rule, children }: Props = $props();
  const campaign = useCampaign();
</script>

<button
  type="button"
  class={children ? 'term' : 'mark'}
  aria-label={children ? undefined : `Rule: ${rule}`}
  title="Read the rule: {rule}"
  onclick={() => campaign.showRule(rule)}
>
  {#if children}{@render children()}{:else}?{/if}
</button>

<style>
  button {
    cursor: help;
  }
  .term {
    letter-spacing: inherit;
    text-align: inherit;
    text-decoration: underline dotted var(--edge);
    text-underline-offset: 0.2em;
    text-transform: inherit;
  }
  .mark {
    flex: none;
    width: 1.15rem;
    height: 1.15rem;
    border: 1px solid var(--edge);
    border-radius: 50%;
    color: var(--quiet);
    font: 600 0.68rem/1 var(--control-font);
    vertical-align: middle;
  }
  button:hover {
    color: var(--accent);
  }
</style>
