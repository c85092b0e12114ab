<script lang="ts">
  import { diceTyped } from '@shared/dice-expressions';
  import LikelihoodControl from '../oracles/LikelihoodControl.svelte';
  import { guessKind } from '../oracles/questions';
  import { keepCaret } from '../ui/focus';
  import { COMMAND_KEY } from '../ui/keys';
  import type { Asking } from './asking.svelte';

  interface Props {
    asking: Asking;
    /** Null once it has been asked. */
    question: string | null;
    /** Enter has been pressed already. */
    written: boolean;
    swap: () => void;
  }

  const { asking, question, written, swap }: Props = $props();
  let control: LikelihoodControl | undefined = $state();

  export const take = (event: KeyboardEvent): boolean => control?.take(event) ?? false;
</script>

<div class="chip" role="group" aria-label="Ask or write">
  <span>{question === null ? 'Asked' : written ? 'Written' : 'Enter writes it'} ·</span>
  <button onmousedown={keepCaret} onclick={swap}>
    {question === null ? 'Write it instead' : diceTyped(question) ? 'Roll the dice' : 'Ask the cards'}
    <kbd aria-hidden="true">{COMMAND_KEY} Enter</kbd>
  </button>
  {#if question !== null && !diceTyped(question) && guessKind(question) === 'yes-no'}
    <LikelihoodControl bind:this={control} bind:value={() => asking.likelihood, (to) => asking.lean(to)} />
  {/if}
</div>

<style>
  .chip {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    min-height: 1.6rem;
    padding: 0 0.7rem;
    border-radius: 0.8rem;
    background: #e4d7b6;
    color: var(--quiet);
    font: 0.76rem var(--control-font);
    white-space: nowrap;
  }
  button {
    color: var(--text);
    font-weight: 600;
  }
  kbd {
    margin-left: 0.2rem;
  }
  .chip :global([role='group'][aria-label]) {
    margin-right: -0.5rem;
    border: 0;
  }
</style>
