<script lang="ts">
  import type { ChoiceOf } from '@shared/exalted-fate/views';
  import Question from './Question.svelte';

  const { count, suggested }: Omit<ChoiceOf<'aspects'>, 'kind'> = $props();
  const list = $props.id();
  const typed: Record<number, string> = $state({});
  const names = $derived(Array.from({ length: count }, (_, index) => typed[index] ?? suggested[index] ?? ''));
</script>

<Question
  title="The spell’s Aspects"
  rule="Spells"
  verb="Impose"
  wide
  answer={{ type: 'impose-aspects', aspects: names.filter((name) => name.trim()) }}
>
  <div class="names">
    {#each names as name, index (index)}
      <input
        class="field"
        dir="auto"
        {list}
        aria-label="Aspect {index + 1}"
        placeholder={index === 0 ? 'Name an Aspect' : 'And another'}
        value={name}
        oninput={(event) => (typed[index] = event.currentTarget.value)}
      />
    {/each}
  </div>
  <datalist id={list}>
    {#each suggested as name, index (index)}<option value={name}></option>{/each}
  </datalist>
</Question>

<style>
  .names {
    display: grid;
    flex: 1 1 24rem;
    grid-template-columns: repeat(auto-fit, minmax(min(10rem, 100%), 1fr));
    gap: 0.35rem;
  }
  input {
    min-width: 0;
  }
</style>
