<script lang="ts">
  import type { Entry } from '@shared/journal';
  import { asText, isBlank, proseSchema, type Prose } from '@shared/prose';
  import { newEntryId } from '@shared/revising';
  import { useCampaign } from '../campaign/context';
  import { offerToRevealNamed } from '../campaign/reveal-named';
  import { INSERTION } from '../campaign/writing-drafts';
  import EntryMenu from '../revising/EntryMenu.svelte';
  import Icon, { type IconName } from '../ui/Icon.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { toasts } from '../ui/toasts.svelte';
  import Editor from '../editor/Editor.svelte';
  import { keepCaret } from '../ui/focus';
  import Written from './Written.svelte';
  import Insertion from './Insertion.svelte';
  import ResultBlock from './ResultBlock.svelte';
  import SceneHeading from './SceneHeading.svelte';

  /** `ondone` finds the caret a place when a text is finished. */
  const { entry, ondone }: { entry: Entry; ondone: () => void } = $props();
  const campaign = useCampaign();
  const { writer, journal, drafts, revisions, view } = campaign;
  /** Players write from their phones, so the GM has not seen who it was. */
  const whose = $derived(
    entry.keeper && entry.keeper !== campaign.view.seat
      ? campaign.view.seating.seats.find(({ id }) => id === entry.keeper)?.label
      : undefined,
  );
  const body = $derived(writer.bodyOf(entry.id) ?? entry.body);
  const insertion = $derived(INSERTION + entry.id);
  const sought = $derived(journal.sought?.entry === entry.id);
  const noun = $derived(entry.kind === 'prose' ? 'passage' : 'result');

  let editing: { start: { left: number; top: number } | 'end'; before: Prose } | null = $state.raw(null);
  let earlier: Prose[] = $state.raw([]);
  /** The most that it has said since the editor opened. */
  let fullest: Prose = [];
  let emptied = false;
  let editor: Editor | undefined = $state();
  let frame: HTMLElement | undefined = $state();

  function edit(start: { left: number; top: number } | 'end'): void {
    if (view.readOnly) return;
    editing = { start, before: body };
    fullest = body;
    emptied = false;
    journal.editing = entry.id;
  }

  /** A click on the words edits them there. One that selects them, or follows a mention, does not. */
  function editOnClick(element: HTMLElement): void {
    element.onclick = ({ target, clientX: left, clientY: top }): void => {
      if (getSelection()?.isCollapsed && !(target as HTMLElement).closest('button')) edit({ left, top });
    };
  }

  /** Emptying counts only on leaving the editor, which is when it can be offered back. */
  function change(to: Prose): void {
    if (asText(to).length >= asText(fullest).length && !isBlank(to)) fullest = to;
    emptied = isBlank(to) && !isBlank(fullest);
    writer.change(entry.id, emptied ? fullest : to);
  }

  async function leave(): Promise<void> {
    if (!editing) return;
    const { id, kind } = entry;
    const { before } = editing;
    editing = null;
    if (journal.editing === id) journal.editing = null;
    const lost = emptied ? fullest : [before, fullest].find(mostlyGone);
    if (emptied && kind !== 'prose') writer.change(id, []);
    for (const wording of new Set([before, lost ?? before]))
      if (!isBlank(wording) && JSON.stringify(wording) !== JSON.stringify(body))
        earlier = [...earlier, wording];
    if (emptied && kind === 'prose') return remove();
    if (lost)
      toasts.tell(emptied ? 'What you wrote is deleted.' : 'Most of what you had written there is gone.', {
        label: 'Restore',
        run: () => putBack(id, lost),
      });
    await writer.flush();
  }

  function mostlyGone(before: Prose): boolean {
    const now = new Set(asText(body).split(/\s+/));
    const lost = asText(before)
      .split(/\s+/)
      .filter((word) => !now.has(word));
    return lost.join(' ').length > Math.max(20, asText(before).length / 2);
  }

  function putBack(id: string, before: Prose): void {
    earlier = [...earlier, writer.bodyOf(id) ?? []];
    writer.change(id, before);
  }

  async function remove(): Promise<void> {
    const { id } = entry;
    const message = `The ${noun} is deleted.`;
    if (await writer.strike(id, true))
      toasts.tell(message, { label: 'Restore', run: () => writer.strike(id, false) });
  }

  async function split(): Promise<void> {
    const [head = [], tail = []] = editor?.halves() ?? [];
    if (!(await revisions.revise([{ type: 'split', entry: entry.id, into: newEntryId(), head, tail }])))
      return;
    editing = journal.editing = null;
    ondone();
  }

  async function reveal(): Promise<void> {
    const { id } = entry;
    const message = `Everyone can now read that ${noun}.`;
    if (!(await writer.conceal(id, false))) return;
    toasts.tell(message, { label: 'Make it secret', run: () => writer.conceal(id, true) });
    offerToRevealNamed(campaign, id);
  }

  $effect(() => {
    if (!sought || !journal.sought) return;
    if (journal.sought.quietly) return frame?.scrollIntoView({ block: 'nearest' });
    frame?.scrollIntoView({ block: entry.kind === 'scene' ? 'start' : 'center' });
    frame?.focus({ preventScroll: true });
  });
</script>

{#snippet tool(icon: IconName, label: string, run: () => unknown)}
  <IconButton {icon} {label} small onclick={run} />
{/snippet}

<div class={['entry', entry.kind, { secret: entry.secret, sought }]} tabindex="-1" bind:this={frame}>
  {#if entry.leftOut}<p class="fine-print left-out">Left out of the book</p>{/if}
  {#if entry.kind === 'scene'}
    <SceneHeading {entry} {ondone} />
  {:else}
    {#if entry.secret}
      <p class="row mark">
        <span class="secret-mark"><Icon name="lock" />{whose ? `${whose}’s secret` : 'Secret'}</span>
        {#if !view.readOnly}
          <button class="button small plain" aria-label="Reveal this {noun}" onclick={reveal}>Reveal</button>
        {/if}
      </p>
    {/if}
    {#if entry.kind === 'result'}<ResultBlock result={entry.result} {sought} />{/if}
    {#if editing}
      <div class="words editing">
        <Editor
          bind:this={editor}
          {body}
          {earlier}
          label={entry.kind === 'prose' ? 'Passage' : 'Interpretation'}
          placeholder={entry.kind === 'prose' ? 'What happened?' : 'What does it mean?'}
          start={editing.start}
          secret={entry.secret}
          onchange={change}
          onleave={leave}
          {ondone}
        >
          <IconButton
            icon="scissors"
            small
            label="Split here"
            title="Split the passage at the caret"
            onmousedown={keepCaret}
            onclick={split}
          />
        </Editor>
      </div>
    {:else if body.length > 0}
      <div class="words" {@attach editOnClick}><Written {body} /></div>
    {/if}
  {/if}
  {#if !view.readOnly && !editing}
    <div class="tools">
      {#if entry.kind !== 'scene'}
        {@render tool('pen', entry.kind === 'prose' ? 'Edit this passage' : 'Write under this result', () =>
          edit('end'),
        )}
      {/if}
      {@render tool('plus', 'Insert a passage after this', () =>
        drafts.set(insertion, drafts.get(insertion, proseSchema) ?? []),
      )}
      {#if entry.kind === 'prose' && !entry.secret}
        {@render tool('lock', 'Make this passage secret', () => writer.conceal(entry.id, true))}
      {/if}
      {#if entry.kind !== 'scene'}{@render tool('bin', `Delete this ${noun}`, remove)}{/if}
      <EntryMenu {entry} />
    </div>
  {/if}
</div>
{#if drafts.get(insertion, proseSchema)}
  <div class="entry editing">
    <Insertion {ondone} after={entry.id} draft={insertion} secret={entry.secret} />
  </div>
{/if}

<style>
  .entry {
    position: relative;
    margin-top: 0.7rem;
    outline: none;
    scroll-margin: 1rem;
  }
  .scene:not(:first-child) {
    margin-top: 1.5rem;
    padding-top: 1.1rem;
    border-top: 1px solid var(--rule);
  }
  .sought:not(.scene)::before {
    content: '';
    position: absolute;
    inset: 0 auto 0 -0.9rem;
    border-left: 3px solid var(--accent);
  }
  .secret {
    margin-inline: -0.5rem;
    padding: 0.1rem calc(0.5rem - 1px) 0.45rem;
    border: 1px dashed var(--secret);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--secret) 6%, transparent);
  }
  .mark {
    min-height: 1.6rem;
    font: 0.75rem var(--control-font);
  }
  .left-out ~ .words {
    color: var(--quiet);
  }
  .words {
    cursor: text;
  }
  .result .words {
    margin-top: 0.55rem;
  }
  .editing {
    --padding: 0.2rem calc(0.5rem - 1px);
    margin-inline: -0.5rem;
  }
  .prose > .editing {
    margin-top: calc(-0.2rem - 1px);
  }
  .tools {
    position: absolute;
    top: -1.1rem;
    right: -0.9rem;
    z-index: 1;
    display: flex;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--raised);
    opacity: 0;
  }
  .scene .tools {
    top: 0;
  }
  .entry:hover .tools,
  .tools:has(:global(:focus-visible, [aria-expanded='true'])) {
    opacity: 1;
  }
</style>
