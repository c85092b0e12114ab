<script lang="ts">
  import type { Editor as Tiptap } from '@tiptap/core';
  import type { Likelihood } from '@shared/oracle';
  import { askedAbout, asText, isBlank, proseSchema, type Prose } from '@shared/prose';
  import type { Action } from '../ui/actions';
  import { COMMAND_KEY, shortcutName, SYSTEM } from '../ui/keys';
  import { shortcutFor } from '@shared/shortcuts';
  import { useCampaign } from '../campaign/context';
  import LikelihoodControl from '../oracles/LikelihoodControl.svelte';
  import { guessKind, isQuestion } from '../oracles/questions';
  import IconButton from '../ui/IconButton.svelte';
  import Editor from '../editor/Editor.svelte';

  const { actions, perform }: { actions: Action[]; perform: (action: Action) => void } = $props();

  const DRAFT = 'text:composer';
  const campaign = useCampaign();
  const draft = (): Prose => campaign.drafts.get(DRAFT, proseSchema) ?? [];
  const keep = (to: Prose): void => campaign.drafts.set(DRAFT, to.length > 0 ? to : undefined);
  const body = $derived(draft());
  const { behindScreen } = $derived(campaign.view.seating);
  const secret = $derived(behindScreen || campaign.drafts.flag('secret-writing'));
  // The cards answer in the open, so a locked question stays a passage unless the screen is up.
  const asking = $derived(
    secret === behindScreen && body.length === 1 && body[0]?.type === 'paragraph' && isQuestion(asText(body)),
  );
  /** The keys undo only the text here, so what has just been drawn gets a button. */
  const played = $derived(campaign.journal.entries.at(-1)?.kind === 'result' && campaign.view.undo);
  let editor: Editor | undefined = $state();
  let likelihood: Likelihood = $state('even');
  let leaning: LikelihoodControl | undefined = $state();
  let asked: { words: Prose; entry: string | undefined } | undefined;
  /** The caret has been sent here, as on leaving a passage, and nothing has been typed since. */
  let arrived = false;

  export function focus(): void {
    editor?.focus();
    arrived = true;
  }

  export function addPictures(files: File[]): void {
    editor?.addPictures(files);
  }

  /** The box may leave the screen while a picture is on its way, so this goes by the draft. */
  async function submit(asQuestion: boolean): Promise<void> {
    const how = { secret };
    const pending = editor?.pending();
    if (pending) await campaign.jobs.track(pending);
    const sent = draft();
    // A picture that has arrived meanwhile makes it a passage.
    const question = asQuestion && sent.length === 1 && isQuestion(asText(sent));
    if (isBlank(sent)) return;
    // Cleared at once, so that the next sentence can start. A refusal puts the words back in front of it.
    fill([]);
    if (!(await (question ? ask(sent) : campaign.jobs.track(campaign.writer.add(sent, how)))))
      fill([...sent, ...draft()]);
  }

  function fill(to: Prose): void {
    keep(to);
    editor?.setBody(to);
  }

  /** A question comes back to the box, since it may have been meant as prose. */
  async function takeBack(): Promise<void> {
    const shown = (): boolean => campaign.journal.entries.some(({ id }) => id === asked?.entry);
    const stood = shown();
    await campaign.undoOrRedo('undo');
    if (asked && stood && !shown()) fill([...asked.words, ...draft()]);
  }

  async function ask(sent: Prose): Promise<boolean> {
    const question = asText(sent);
    campaign.page = 'table';
    const kind = guessKind(question);
    const done = await campaign.send(
      { type: 'ask', question, kind, ...askedAbout(sent), likelihood },
      { repeatable: true },
    );
    if (done) [asked, likelihood] = [{ words: sent, entry: campaign.lastEntry }, 'even'];
    return done;
  }

  /** Until then Undo is still about the passage that was left. It never reaches play from here. */
  function undoesWriting(event: KeyboardEvent): boolean {
    const kind = shortcutFor(event, SYSTEM);
    if (!arrived || (kind !== 'undo' && kind !== 'redo')) return false;
    if (!event.repeat) void campaign.undoOrRedoLast(kind, { onlyWriting: true });
    return true;
  }

  function onkey(event: KeyboardEvent, { state, commands }: Tiptap): boolean {
    if (undoesWriting(event)) return true;
    const command = event.ctrlKey || event.metaKey;
    const { depth, parent, parentOffset } = state.selection.$from;
    if (parentOffset === parent.content.size && leaning?.take(event)) return true;
    // In a list, a quote or a heading, Enter carries on writing.
    if (event.key !== 'Enter' || (!command && (depth > 1 || parent.type.name !== 'paragraph'))) return false;
    if (event.shiftKey) return commands.splitBlock();
    void submit(asking && !command);
    return true;
  }

  const keepCaret = (event: MouseEvent): void => event.preventDefault();
</script>

<div class="composer">
  <Editor
    bind:this={editor}
    {body}
    label="Write or ask"
    placeholder={secret ? 'Write a secret…' : 'Write what happens, or ask a question…'}
    commands={{ actions, perform }}
    onchange={(to) => {
      arrived = false;
      keep(to);
    }}
    onleave={() => (arrived = false)}
    {secret}
    {onkey}
  >
    {#if !behindScreen && (campaign.view.style !== 'solo' || secret)}
      <IconButton
        icon={secret ? 'lock' : 'unlock'}
        small
        label="Write in secret"
        aria-pressed={secret}
        onmousedown={keepCaret}
        onclick={() => campaign.drafts.set('secret-writing', !secret || undefined)}
      />
    {/if}
    {#if body.length === 0 && played}
      <button
        class="button small plain"
        title="Undo: {played} (Esc, then {shortcutName('undo')})"
        onmousedown={keepCaret}
        onclick={takeBack}
      >
        Take back
      </button>
    {:else if body.length === 0}
      <span class="hint truncated">@ name · / command</span>
    {:else if asking}
      {#if guessKind(asText(body)) === 'yes-no'}
        <LikelihoodControl bind:this={leaning} bind:value={likelihood} />
      {/if}
      <button
        class="button small plain"
        title="{COMMAND_KEY} Enter"
        onmousedown={keepCaret}
        onclick={() => submit(false)}
      >
        Add as prose
      </button>
      <button class="button small primary" onmousedown={keepCaret} onclick={() => submit(true)}>
        {guessKind(asText(body)) === 'open' ? 'Ask' : 'Yes or no'}<kbd aria-hidden="true">Enter</kbd>
      </button>
    {:else}
      <button class="button small primary" onmousedown={keepCaret} onclick={() => submit(false)}>
        Add<kbd aria-hidden="true">Enter</kbd>
      </button>
    {/if}
  </Editor>
</div>

<style>
  .composer {
    --tallest: 38vh;
    padding: 0.5rem 1.1rem 0.85rem;
  }
  .hint {
    align-self: center;
    flex: 100 1 0;
    padding-right: 0.3rem;
    text-align: right;
    font-size: 0.7rem;
  }
</style>
