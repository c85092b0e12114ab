<script lang="ts">
  import { aboutKey } from '@shared/notebook';
  import { PRESENCE_NAMES, SUBJECT_KIND_NAMES } from '@shared/subjects';
  import { abridged } from '@shared/words';
  import { useCampaign } from '../campaign/context';
  import { invoke } from '../campaign/ipc';
  import { live } from '../campaign/live.svelte';
  import Likeness from './Likeness.svelte';
  import { lastSeenWords, standingOf } from './words';

  /** One short card for every mention on the page, whether it is being read or written. */

  const AFTER_MS = 300;
  const GAP = 8;

  const campaign = useCampaign();
  const id = $props.id();
  let mention: HTMLElement | null = $state.raw(null);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const subject = $derived.by(() => campaign.subject(mention?.dataset.mention ?? ''));
  const key = $derived(subject && aboutKey(subject.id));
  const description = $derived((key && campaign.writer.textOf(key)) ?? '');
  const seen = live(() => {
    if (!subject) return null;
    const asked = { campaign: campaign.id, subject: subject.id, limit: 1 };
    return invoke('story:appearances', asked).then((page) => ({
      of: asked.subject,
      last: page.ok ? page.value.appearances[0] : undefined,
    }));
  });
  const facts = $derived.by(() => {
    if (!subject) return '';
    const { kind, aliases, presence, hurt, secret } = subject;
    const gone = presence !== 'here' && presence !== 'elsewhere' && PRESENCE_NAMES[presence];
    const what = subject.about || SUBJECT_KIND_NAMES[kind];
    const also = aliases.length > 0 && `also ${aliases.slice(0, 4).join(', ')}`;
    return [secret && 'Secret', what, also, gone, standingOf(subject), hurt].filter(Boolean).join(' · ');
  });
  const lately = $derived.by(() => {
    const tie = campaign.ties.findLast(
      ({ from, to, ended }) => !ended && [from, to].includes(subject?.id ?? ''),
    );
    const [from, to] = [tie?.from, tie?.to].map((each) => campaign.subject(each ?? '')?.name);
    const last = seen.current?.of === subject?.id ? seen.current?.last : undefined;
    return [
      tie && (tie.from === subject?.id ? `${tie.label} ${to}` : `${from} ${tie.label} ${to}`),
      last && lastSeenWords(last, campaign.revisions.place),
    ]
      .filter(Boolean)
      .join(' · ');
  });

  $effect(() => {
    if (key && campaign.writer.textOf(key) === undefined) void campaign.writer.load(key);
  });

  // The journal may turn its page, and take the mention away with no event.
  $effect(() => {
    void [campaign.journal.entries, campaign.page, campaign.opened];
    return () => (mention = null);
  });

  function show(target: unknown, delay: number): void {
    clearTimeout(timer);
    if (target instanceof Element && target.closest(`#${CSS.escape(id)}`)) return;
    const next = target instanceof Element ? target.closest<HTMLElement>('[data-mention]') : null;
    if (next !== mention) timer = setTimeout(() => (mention = next?.isConnected ? next : null), delay);
  }

  /** In an editor a mention takes no focus, so the arrow keys bring the caret up to it instead. */
  function onkeyup({ key: pressed, target }: KeyboardEvent): void {
    const caret = getSelection();
    if (!/^Arrow(Left|Right)$/.test(pressed) || !(target as HTMLElement).isContentEditable) return;
    if (!caret?.isCollapsed || !caret.anchorNode) return;
    const { anchorNode: node, anchorOffset: at } = caret;
    const beside =
      node instanceof Text
        ? [at === 0 && node.previousSibling, at === node.length && node.nextSibling]
        : [node.childNodes[at - 1], node.childNodes[at]];
    show(
      beside.find((each) => each instanceof HTMLElement && each.dataset.mention),
      AFTER_MS,
    );
  }

  function hide(): void {
    clearTimeout(timer);
    mention = null;
  }

  function onclick({ target, ctrlKey, metaKey }: MouseEvent): void {
    const chip = target instanceof Element ? target.closest<HTMLElement>('span[data-mention]') : null;
    if (chip?.dataset.mention && (ctrlKey || metaKey)) campaign.opened = chip.dataset.mention;
  }

  function place(card: HTMLElement): () => void {
    const anchor = mention;
    card.showPopover();
    if (anchor) {
      const { left, top, bottom } = anchor.getBoundingClientRect();
      const above = bottom > innerHeight * 0.6;
      card.style.left = `${Math.max(GAP, Math.min(left, innerWidth - card.offsetWidth - GAP))}px`;
      card.style.top = above ? 'auto' : `${bottom + GAP}px`;
      card.style.bottom = above ? `${innerHeight - top + GAP}px` : 'auto';
    }
    anchor?.setAttribute('aria-describedby', id);
    return () => anchor?.removeAttribute('aria-describedby');
  }
</script>

<svelte:document
  onpointerover={({ target }) => show(target, mention ? AFTER_MS / 2 : AFTER_MS)}
  onfocusin={({ target }) =>
    (target as Element).matches('[data-mention]:focus-visible') ? show(target, 0) : hide()}
  onkeydowncapture={hide}
  onpointerdowncapture={hide}
  onwheel={hide}
  {onkeyup}
  {onclick}
/>

{#if subject}
  <div {id} class="glimpse felt" role="tooltip" popover="manual" {@attach place}>
    <div class="told">
      <p class="title" dir="auto">{subject.name}</p>
      <p class="hint" dir="auto">{facts}</p>
      {#if description.trim()}<p class="prose" dir="auto">{abridged(description.trim(), 150)}</p>{/if}
      {#if lately}<p class="lately" dir="auto">{lately}</p>{/if}
    </div>
    {#if subject.card || subject.picture}<div class="likeness"><Likeness {subject} /></div>{/if}
  </div>
{/if}

<style>
  .glimpse {
    display: flex;
    gap: 0.7rem;
    right: auto;
    width: min(20rem, 100vw - 1rem);
    padding: 0.7rem 0.85rem;
    border: 1px solid var(--rule);
    border-radius: 0.65rem;
    background: var(--raised);
    box-shadow: 0 8px 28px #0007;
    color: var(--text);
    font: 0.78rem/1.4 var(--control-font);
  }
  .told {
    flex: 1;
    min-width: 0;
  }
  .title {
    font-size: 1rem;
  }
  .prose {
    margin-block: 0.15rem;
    font-size: 1.05rem;
    line-height: 1.25;
  }
  .lately {
    color: var(--accent);
  }
  .lately::first-letter {
    text-transform: uppercase;
  }
  .likeness {
    flex: 0 0 2.6rem;
  }
</style>
