<script lang="ts">
  import type { Topic } from '@shared/notebook';
  import { useCampaign } from '../campaign/context';

  const { topic }: { topic: Omit<Topic, 'kind'> } = $props();
  const campaign = useCampaign();

  /** A click on the last filled segment empties it again. */
  function fill(segment: number): void {
    const filled = segment === topic.filled ? segment - 1 : segment;
    void campaign.notebook({ type: 'fill-clock', topic: topic.id, filled });
  }
</script>

<span role="group" aria-label="{topic.name}: {topic.filled} of {topic.segments}">
  {#each { length: topic.segments }, index}
    <button
      aria-label="Segment {index + 1}"
      aria-pressed={index < topic.filled}
      onclick={() => fill(index + 1)}
    ></button>
  {/each}
</span>

<style>
  span {
    display: inline-flex;
    flex-wrap: wrap;
    margin-left: -0.2rem;
  }
  button {
    display: grid;
    place-items: center;
    width: 1.05rem;
    height: 1.3rem;
    border-radius: 0.3rem;
    outline-offset: -1px;
  }
  button::after {
    content: '';
    width: 0.7rem;
    height: 0.7rem;
    border: 1px solid var(--quiet);
    border-radius: 50%;
  }
  button:hover::after {
    border-color: var(--accent);
    scale: 1.2;
  }
  [aria-pressed='true']::after {
    border-color: var(--accent);
    background: var(--accent);
  }
</style>
