<script lang="ts">
  import type { Subject } from '@shared/subjects';
  import { useCampaign } from '../../campaign/context';
  import Icon from '../../ui/Icon.svelte';

  /** What else it is called. */
  const { subject }: { subject: Subject } = $props();
  const campaign = useCampaign();
  const identities = $derived(subject.merged.filter(({ secret }) => secret));
  const aliases = $derived(subject.aliases.filter((alias) => !identities.some(({ name }) => name === alias)));

  const set = (to: string[]): Promise<boolean> =>
    campaign.changeWorld({ type: 'describe', subject: subject.id, aliases: to });

  async function add(input: HTMLInputElement): Promise<void> {
    const typed = input.value;
    if (!typed.trim()) return;
    input.value = '';
    if (!(await set([...subject.aliases, typed]))) input.value ||= typed;
  }
</script>

<div class="row tight" role="group" aria-label="Aliases">
  {#if aliases.length > 0}<span class="hint">also</span>{/if}
  {#each aliases as alias (alias)}
    <span class="alias">
      <bdi>{alias}</bdi>
      {#if !campaign.view.readOnly}
        <button
          aria-label="Remove the alias {alias}"
          title="Remove"
          onclick={() => set(subject.aliases.filter((each) => each !== alias))}
        >
          ✕
        </button>
      {/if}
    </span>
  {/each}
  {#if !campaign.view.readOnly}
    <input
      class="in-place"
      dir="auto"
      aria-label="Add an alias"
      placeholder="Add an alias"
      onchange={(event) => add(event.currentTarget)}
    />
  {/if}
</div>
{#each identities as { id, name } (id)}
  <p class="row tight">
    <span class="secret-mark"><Icon name="lock" />Secretly <bdi>{name}</bdi></span>
    <button
      class="button small plain"
      aria-label="Reveal that {name} is {subject.name}"
      onclick={() => campaign.changeWorld({ type: 'reveal', subject: id })}
    >
      Reveal
    </button>
  </p>
{/each}

<style>
  .alias {
    display: inline-flex;
    align-items: center;
    min-width: 0;
    padding: 0 0.45rem;
    border-radius: 1rem;
    background: var(--hover);
    overflow-wrap: anywhere;
  }
  .alias button {
    margin-right: -0.45rem;
    padding: 0.2rem 0.4rem;
    border-radius: 1rem;
    color: var(--quiet);
    font-size: 0.62rem;
  }
  input {
    flex: 1 1 5.5rem;
    width: 5.5rem;
  }
</style>
