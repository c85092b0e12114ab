<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ExaltedOrder } from '@shared/exalted-fate/commands';
  import { isTyping } from '../../ui/actions';
  import RuleLink from '../../rules/RuleLink.svelte';
  import { useUiState } from '../ui-state.svelte';

  interface Props {
    title: string;
    rule: string;
    verb: string;
    answer: ExaltedOrder;
    /** The controls need the whole width, so they go under the title. */
    wide?: boolean;
    children: Snippet;
  }

  const { title, rule, verb, answer, wide = false, children }: Props = $props();
  const ui = useUiState();

  let covered = false;

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void ui.table.play(answer);
  }

  /**
   * Enter gives the plain answer, unless the player is in the middle of writing somewhere else. Where words are asked
   * for, a field takes the focus, or the first letters typed would be taken for shortcuts.
   */
  function offerFocus(button: HTMLButtonElement): void {
    if (isTyping(document.activeElement)) return;
    const fields = [...(button.form?.querySelectorAll<HTMLInputElement>('input[list]') ?? [])];
    (fields.find(({ value }) => !value) ?? fields[0] ?? button).focus();
  }

  /** A form that closes hands the focus back to whatever opened it, so the question then takes it again. */
  function afterForms(button: HTMLButtonElement): void {
    if (ui.form || ui.table.entering.asked) covered = true;
    else if (covered) setTimeout(() => offerFocus(button));
    else offerFocus(button);
  }
</script>

<form class={['row', { wide }]} aria-label={title} novalidate {onsubmit}>
  <span><b>{title}</b> <RuleLink {rule} /></span>
  <div class="row controls">{@render children()}</div>
  <button class="button primary" {@attach afterForms}>{verb}<kbd aria-hidden="true">Enter</kbd></button>
</form>

<style>
  .controls {
    flex: 1 1 12rem;
    justify-content: end;
    min-width: 0;
  }
  .primary {
    margin-left: auto;
  }
  .wide > span {
    flex-basis: 100%;
  }
  .wide > button {
    position: sticky;
    bottom: 0;
    align-self: end;
  }
  /* With large text, the answer keeps to one line under its title. */
  @container pages (width < 32rem) and (height < 24rem) {
    span {
      flex-basis: 100%;
    }
    .controls {
      justify-content: start;
    }
    form :global(kbd) {
      display: none;
    }
  }
</style>
