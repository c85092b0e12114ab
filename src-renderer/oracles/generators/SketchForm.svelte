<script lang="ts">
  import { cardName } from '@shared/cards';
  import { GENERATORS, type Sketch } from '@shared/generators';
  import { SUBJECT_KIND_NAMES } from '@shared/subjects';
  import { useCampaign } from '../../campaign/context';
  import CardPicture from '../../deck/CardPicture.svelte';
  import { keyName } from '../../ui/actions';
  import IconButton from '../../ui/IconButton.svelte';
  import { generate, GENERATOR_KEYS, hold, holdingIn } from './sketching';

  const { sketch, onclose }: { sketch: Sketch; onclose?: () => void } = $props();
  const campaign = useCampaign();
  const { name, makes, fields } = $derived(GENERATORS[sketch.generator]);
  const { held, card: heldCard } = $derived(holdingIn(campaign));
  const shown = $derived({ ...sketch.words, ...held });
  const { card } = $derived(sketch);

  const without = (words: Record<string, string>, label: string): Record<string, string> =>
    Object.fromEntries(Object.entries(words).filter(([each]) => each !== label));

  function lock(label: string, text?: string): void {
    hold(campaign, {
      card: heldCard,
      held: text === undefined ? without(held, label) : { ...held, [label]: text },
    });
  }

  /** With no label, it is the card that is redrawn. */
  async function redraw(label = ''): Promise<void> {
    if (
      !(await generate(campaign, sketch.generator, {
        held: without(shown, label),
        card: label ? card : undefined,
      }))
    )
      return;
    hold(campaign, { held: without(held, label), card: label ? heldCard : undefined });
  }

  async function finish(type: 'keep' | 'note'): Promise<void> {
    if (await campaign.send({ type: 'generator', command: { type, held } })) onclose?.();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing || !(event.target instanceof Node) || !form?.contains(event.target)) return;
    if (event.key === 'Escape' && onclose) onclose();
    else if (event.key === 'Enter' && event.target instanceof HTMLTextAreaElement) void finish('keep');
    else return;
    event.preventDefault();
  }

  let form: HTMLFormElement | undefined = $state();
</script>

<svelte:document {onkeydown} />

<form bind:this={form} aria-label={name} onsubmit={() => finish('keep')}>
  <div class="significator">
    <CardPicture card={{ id: card, orientation: 'day' }} />
    <span class="fine-print">{cardName(card)}</span>
    <span class="row tight">
      <IconButton small icon="redraw" label="Redraw the card" onclick={() => redraw()} />
      <IconButton
        small
        icon={heldCard ? 'lock' : 'unlock'}
        label="Lock the card"
        aria-pressed={!!heldCard}
        onclick={() => hold(campaign, { held, card: heldCard ? undefined : card })}
      />
    </span>
  </div>
  <div class="fields">
    {#each fields as { label, to } (label)}
      {const locked = $derived(label in held)}
      <label class={[to, { alone: fields.length === 1 }]}>
        <span
          class="fine-print"
          title={to === 'privateNotes' ? 'Kept in private notes, and never printed' : undefined}
        >
          {label}
        </span>
        <textarea rows="1" dir="auto" bind:value={() => shown[label] ?? '', (text) => lock(label, text)}
        ></textarea>
      </label>
      <IconButton small icon="redraw" label="Redraw {label.toLowerCase()}" onclick={() => redraw(label)} />
      <IconButton
        small
        icon={locked ? 'lock' : 'unlock'}
        label="Lock {label.toLowerCase()}"
        aria-pressed={locked}
        onclick={() => lock(label, locked ? undefined : shown[label])}
      />
    {/each}
  </div>
  <p class="unseen" role="status">{Object.values(sketch.words).join(', ')}</p>
  <div class="row buttons">
    <button
      class="button primary"
      title="Make this {SUBJECT_KIND_NAMES[makes].toLowerCase()} part of the World, with its card"
      {@attach (button) => button.focus()}
    >
      Keep<kbd aria-hidden="true">Enter</kbd>
    </button>
    <button class="button" type="button" onclick={() => generate(campaign, sketch.generator)}>
      Another<kbd aria-hidden="true">{keyName(GENERATOR_KEYS[sketch.generator])}</kbd>
    </button>
    <button class="button plain" type="button" onclick={() => finish('note')}>
      Only note it in the journal
    </button>
    <span class="grow"></span>
    {#if onclose}
      <button
        class="button plain icon"
        type="button"
        aria-label="Close"
        title="Close (Esc)"
        onclick={onclose}
      >
        ✕
      </button>
    {/if}
  </div>
</form>

<style>
  form {
    display: grid;
    grid-template: minmax(0, 1fr) auto / var(--card, 5.5rem) minmax(0, 1fr);
    gap: 0.5rem 0.9rem;
    min-height: 0;
    padding: 0.75rem;
  }
  .significator {
    display: grid;
    align-content: start;
    justify-items: center;
    gap: 0.2rem;
    overflow: hidden auto;
    text-align: center;
  }
  .fields {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-content: start;
    align-items: center;
    overflow: hidden auto;
  }
  label {
    display: grid;
    grid-template-columns: 4.2rem minmax(0, 1fr);
    align-items: baseline;
  }
  .alone {
    grid-template-columns: minmax(0, 1fr);
  }
  textarea {
    padding: 0.12rem 0.35rem;
    border: 0;
    border-radius: var(--radius);
    outline-offset: -2px;
    background: none;
    color: inherit;
    font: 1.1rem/1.25 var(--prose-font);
    resize: none;
    field-sizing: content;
  }
  textarea:hover {
    background: var(--raised);
  }
  .name textarea {
    color: var(--accent);
    font-size: 1.4rem;
  }
  .alone .fine-print {
    padding-left: 0.35rem;
  }
  .privateNotes textarea {
    font-style: italic;
  }
  form :global([aria-pressed='true']) {
    color: var(--accent);
  }
  .buttons {
    grid-column: 1 / -1;
  }
  @container (width < 32rem) {
    form {
      --card: 3.5rem;
      padding: 0.25rem;
    }
    kbd {
      display: none;
    }
    .buttons {
      flex-wrap: nowrap;
      gap: 0.25rem;
    }
    .buttons .button:not(.icon) {
      padding-inline: 0.45rem;
    }
  }
</style>
