<script lang="ts">
  import type { Snippet } from 'svelte';
  import {
    isTangible,
    namesakesOf,
    PRESENCE_NAMES,
    SUBJECT_KIND_NAMES,
    type Subject,
  } from '@shared/subjects';
  import { useCampaign } from '../../campaign/context';
  import { presenceItems } from '../../campaign/presence';
  import Icon from '../../ui/Icon.svelte';
  import Menu from '../../ui/Menu.svelte';
  import Likeness from '../Likeness.svelte';
  import { cardInWords } from '../words';
  import { kindItems, moreItems } from './actions';
  import { secrecyWords } from '../secrecy-words';
  import InTheStory from './InTheStory.svelte';
  import LikenessDialog from './LikenessDialog.svelte';
  import MergeDialog from './MergeDialog.svelte';
  import Names from './Names.svelte';
  import Notes from './Notes.svelte';
  import Progress from './Progress.svelte';
  import Ties from './Ties.svelte';

  interface Props {
    subject: Subject;
    /** Given in a dialog, which should make way for whatever happens next in the story. */
    onleave?: () => void;
    /** More controls, beside its own. */
    children?: Snippet;
  }

  const { subject, onleave, children }: Props = $props();
  const campaign = useCampaign();
  const { id, name, kind, card, presence } = $derived(subject);
  const readonly = $derived(!!campaign.view.readOnly);
  const namesake = $derived(namesakesOf(name, campaign.subjects).find((each) => each.id !== id));
  let dialog: 'likeness' | 'merge' | null = $state(null);
  const onclose = (): null => (dialog = null);

  async function describe(field: 'name' | 'about', box: HTMLTextAreaElement): Promise<void> {
    const was = subject[field];
    const changed = box.value.trim() !== was;
    if (!changed || !(await campaign.changeWorld({ type: 'describe', subject: id, [field]: box.value })))
      box.value = was;
  }

  function finishOnEnter(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    // Leaving the box is what keeps its words. The caret comes back, so that the next key is not a move.
    event.currentTarget.blur();
    event.currentTarget.focus();
  }
</script>

{#snippet line(field: 'name' | 'about', label: string)}
  <textarea
    class="in-place {field}"
    rows="1"
    dir="auto"
    aria-label={label}
    placeholder={readonly ? '' : label}
    readonly={readonly || (field === 'name' && subject.theirs)}
    value={subject[field]}
    onkeydown={finishOnEnter}
    onchange={(event) => describe(field, event.currentTarget)}></textarea>
{/snippet}

<article class="stack" aria-label="About {name}">
  <div class="head">
    <div class="who">
      <h2 class="unseen">{name}</h2>
      {@render line('name', 'Name')}
      {@render line('about', 'In a few words')}
      <div class="row facts">
        {#if readonly}
          {SUBJECT_KIND_NAMES[kind]}{#if isTangible(kind)}&nbsp;· {PRESENCE_NAMES[presence]}{/if}
        {:else}
          {#if subject.player || subject.theirs}<span class="kind">{SUBJECT_KIND_NAMES[kind]}</span>{:else}
            <Menu
              label="Kind: {SUBJECT_KIND_NAMES[kind]}"
              text={SUBJECT_KIND_NAMES[kind]}
              worded
              small
              items={kindItems(campaign, subject)}
            />
          {/if}
          {#if isTangible(kind)}
            <Menu
              label="Presence: {PRESENCE_NAMES[presence]}"
              text={PRESENCE_NAMES[presence]}
              worded
              small
              items={presenceItems(campaign, id)}
            />
          {/if}
          <Menu
            label="More about {name}"
            small
            items={moreItems(campaign, subject, () => (dialog = 'merge'))}
          />
        {/if}
      </div>
      <Names {subject} />
      {#if card}<p class="hint">
          {kind === 'person' ? 'Their' : 'Its'} card is {cardInWords(card)}
        </p>{/if}
      {#if subject.hurt}<p class="problem">{subject.hurt}</p>{/if}
    </div>
    <div class="side">
      {#if readonly}<Likeness {subject} />{:else}
        <button
          aria-label="Choose a card or picture"
          title="Choose a card or picture"
          onclick={() => (dialog = 'likeness')}
        >
          <Likeness {subject} />
        </button>
      {/if}
    </div>
  </div>
  {#if subject.secret}
    <p class="split notice">
      <span class="secret-mark">
        <Icon name="lock" />A secret. {secrecyWords(campaign.view.style).secret}
      </span>
      {#if !subject.theirs}
        <button class="button small" onclick={() => campaign.changeWorld({ type: 'reveal', subject: id })}>
          Reveal
        </button>
      {/if}
    </p>
  {/if}
  {#if namesake && !readonly}
    <p class="split notice">
      <span>
        <bdi>{namesake.name}</bdi> ({SUBJECT_KIND_NAMES[namesake.kind].toLowerCase()}) goes by this name too.
      </span>
      <button class="button small" onclick={() => (dialog = 'merge')}>Merge…</button>
    </p>
  {/if}
  {@render children?.()}
  {#if !isTangible(kind)}<Progress {subject} onsettled={onleave} />{/if}
  <Notes {subject} />
  <Ties {subject} />
  <InTheStory {subject} {onleave} />
</article>

{#if dialog === 'likeness'}<LikenessDialog {subject} {onclose} />
{:else if dialog === 'merge'}<MergeDialog {subject} {onclose} />{/if}

<style>
  article {
    position: relative;
    gap: 0.9rem;
    container: subject / inline-size;
  }
  .head {
    display: grid;
    grid-template-columns: minmax(0, 1fr) min(5.4rem, 26%);
    gap: 0.8rem;
  }
  .who {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.15rem;
    font-size: 0.8rem;
  }
  .side button {
    display: block;
    width: 100%;
    border-radius: 0.3rem;
    box-shadow: 0 2px 8px #0004;
  }
  .side button:hover {
    outline: 2px solid var(--accent);
  }
  .name {
    overflow: hidden;
    font: 500 1.5rem/1.15 var(--title-font);
  }
  .about {
    font: italic 1.05rem/1.2 var(--prose-font);
  }
  .kind {
    margin-inline-end: 0.6rem;
  }
  .facts {
    gap: 0;
    color: var(--quiet);
  }
  .facts :global(.button) {
    gap: 0.1rem;
    margin: 0 0.3rem 0 -0.3rem;
    padding-inline: 0.3rem;
    border-color: transparent;
  }
  /* With large text, only the name has room beside the card. */
  @container subject (width < 15rem) {
    .head {
      row-gap: 0.15rem;
    }
    .who {
      display: contents;
    }
    .who > :global(:not(.name, .about)) {
      grid-column: 1 / -1;
    }
    .side {
      grid-area: 1 / 2 / span 2;
    }
  }
  .notice {
    gap: 0.5rem;
    padding: 0.4rem 0.6rem;
    border-radius: var(--radius);
    background: var(--accent-wash);
  }
  article :global(.heading) {
    margin-bottom: 0.2rem;
  }
  /* The page reads as print, and its boxes show when they are pointed at or written in. */
  article :global(:is(.in-place, textarea.field)) {
    min-width: 0;
    min-height: 0;
    margin-left: -0.3rem;
    padding: 0.1rem 0.3rem;
    border: 1px solid transparent;
    border-radius: 0.35rem;
    background: none;
    resize: none;
  }
  article :global(textarea:is(.in-place, .field)) {
    width: calc(100% + 0.6rem);
    max-width: none;
    field-sizing: content;
  }
  /* It grows with its words, but at some text sizes rounding would give it a scroll bar. */
  textarea.in-place {
    overflow: hidden;
  }
  article :global(:is(.in-place, textarea.field):is(:hover, :focus):not([readonly])) {
    border-color: var(--edge);
    background: var(--raised);
    outline-offset: -1px;
  }
</style>
