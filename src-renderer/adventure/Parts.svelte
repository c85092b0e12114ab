<script
  lang="ts"
  generics="Entry extends { kind: string; name: string; role: string; text: string; picture?: string }"
>
  import type { Snippet } from 'svelte';
  import { PART_KINDS, PART_NAMES } from '@shared/adventure/model';
  import { useCampaign } from '../campaign/context';
  import PartPicture from './PartPicture.svelte';
  import { openIfSought } from './sought';
  import Words from './Words.svelte';

  interface Props {
    parts: Entry[];
    /** Beside the name. */
    control: Snippet<[Entry]>;
    /** Under the text. */
    more?: Snippet<[Entry]>;
  }

  const { parts, control, more }: Props = $props();
  const campaign = useCampaign();
</script>

{#each PART_KINDS as kind (kind)}
  {const ofKind = $derived(parts.filter((part) => part.kind === kind))}
  {#if ofKind.length > 0}
    <section aria-label={PART_NAMES[kind].many}>
      <h3 class="heading">{PART_NAMES[kind].many}</h3>
      {#each ofKind as part, index (index)}
        <div class="tile" role="group" aria-label={part.name}>
          <details {@attach openIfSought(campaign, part.name)}>
            <summary><bdi class="title">{part.name}</bdi> <bdi class="hint">{part.role}</bdi></summary>
            <div class="stack">
              <PartPicture {part} />
              {#if part.text}<div class="prose"><Words text={part.text} /></div>{/if}
              {@render more?.(part)}
            </div>
          </details>
          <div class="row control">{@render control(part)}</div>
        </div>
      {/each}
    </section>
  {/if}
{/each}

<style>
  .tile {
    position: relative;
    margin-top: 0.3rem;
    padding-block: 0.45rem;
  }
  summary {
    margin-right: 9rem;
    line-height: 1.6rem;
  }
  .stack {
    gap: 0.5rem;
    margin: 0.4rem 0 0.25rem;
  }
  .control {
    position: absolute;
    top: 0.45rem;
    right: 0.6rem;
    min-height: 1.6rem;
  }
</style>
