<script lang="ts">
  import type { Editor as Tiptap } from '@tiptap/core';
  import { onDestroy, onMount } from 'svelte';
  import { diceTyped } from '@shared/dice-expressions';
  import type { Likelihood } from '@shared/oracle';
  import { asText, isBlank, proseSchema, type Prose } from '@shared/prose';
  import type { Action } from '../ui/actions';
  import { COMMAND_KEY, shortcutName, SYSTEM } from '../ui/keys';
  import { shortcutFor } from '@shared/shortcuts';
  import { useCampaign } from '../campaign/context';
  import { COMPOSER } from '../campaign/writing-drafts';
  import LikelihoodControl from '../oracles/LikelihoodControl.svelte';
  import { askWith } from '../oracles/ask-with';
  import { toasts } from '../ui/toasts.svelte';
  import { guessKind, isQuestion, mayBeQuestion } from '../oracles/questions';
  import { rollActions } from '../oracles/tables/actions';
  import IconButton from '../ui/IconButton.svelte';
  import Editor from '../editor/Editor.svelte';
  import { trimmed } from '../editor/halves';
  import { keepCaret } from '../ui/focus';

  const { actions }: { actions: Action[] } = $props();

  const LOCK = 'secret-writing';
  const campaign = useCampaign();
  const draft = (): Prose => campaign.drafts.get(COMPOSER, proseSchema) ?? [];
  const orNone = (to: Prose): Prose | undefined => (to.length > 0 ? to : undefined);
  const keep = (to: Prose): void => campaign.drafts.set(COMPOSER, orNone(to));
  const body = $derived(draft());
  const { behindScreen } = $derived(campaign.view.seating);
  const secret = $derived(behindScreen || campaign.drafts.flag(LOCK));
  const lock = (on: boolean): void => campaign.drafts.set(LOCK, on || undefined);
  // The cards answer in the open, so a locked question stays a passage unless the screen is up.
  const canAsk = (line: Prose): boolean =>
    secret === behindScreen &&
    line.length === 1 &&
    line[0]?.type === 'paragraph' &&
    (mayBeQuestion(asText(line)) || !!diceTyped(asText(line)));
  const askable = $derived(canAsk(body));
  const rolling = $derived(askable && !!diceTyped(asText(body)));
  const asking = $derived(rolling || (askable && isQuestion(asText(body))));
  /** The keys undo only the text here, so what has just been drawn gets a button. */
  const played = $derived(campaign.journal.entries.at(-1)?.kind === 'result' && campaign.view.undo);
  let editor: Editor | undefined = $state();
  let likelihood: Likelihood = $state('even');
  let leaning: LikelihoodControl | undefined = $state();
  /** The last line, if it could have gone either way. It can be swapped until the journal or the game changes. */
  let last: { words: Prose; asked: boolean; moment: string } | null = $state.raw(null);
  const moment = $derived(`${campaign.journal.version} ${campaign.view.revision}`);
  const swappable = $derived.by(() => (body.length === 0 && last?.moment === moment ? last : null));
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
    const above = pending ? editor?.carryOnBelow() : undefined;
    if (pending) await campaign.jobs.track(pending);
    const blocks = above?.() ?? Infinity;
    const [sent, typedSince] = [trimmed(draft().slice(0, blocks)), draft().slice(blocks)];
    // A picture that has arrived meanwhile makes it a passage.
    const question = asQuestion && canAsk(sent);
    if (isBlank(sent)) return;
    // Cleared at once, so that the next sentence can start. A refusal puts the words back in front of it.
    if (above) editor?.dropFirst(blocks);
    else editor?.setBody([]);
    keep(typedSince);
    if (isBlank(typedSince)) lock(false);
    if (!(await (question ? ask(sent) : campaign.jobs.track(campaign.writer.add(sent, how))))) {
      fill([...sent, ...draft()]);
      if (how.secret) lock(true);
    } else if (canAsk(sent) && !diceTyped(asText(sent))) last = { words: sent, asked: question, moment };
  }

  function fill(to: Prose): void {
    keep(to);
    editor?.setBody(to);
  }

  async function ask(sent: Prose): Promise<boolean> {
    campaign.page = 'table';
    const done = await askWith(campaign, sent, likelihood);
    if (done) likelihood = 'even';
    return done;
  }

  /** The line that was just asked is written, or the one that was just written is asked. */
  async function swapLast(): Promise<void> {
    if (!swappable) return;
    const { words, asked } = swappable;
    last = null;
    if (asked) await campaign.undo.play('undo');
    else {
      await campaign.revisions.undoOrRedo('undo');
      fill([...words, ...draft()]);
    }
    toasts.afterMove();
    if (asText(draft()) === asText(words)) await submit(!asked);
  }

  // The lock belongs to the words in the box, so nobody comes back to an empty one that is locked.
  onMount(() => void (isBlank(draft()) && lock(false)));

  onDestroy(
    campaign.asked.receiveWith({
      receive: (words) => fill([...words, ...draft()]),
      withdraw: (words) => asText(draft()) === asText(words) && fill([]),
    }),
  );

  /** Until then Undo is still about the passage that was left. It never reaches play from here. */
  function undoesWriting(event: KeyboardEvent): boolean {
    const kind = shortcutFor(event, SYSTEM);
    if (!arrived || (kind !== 'undo' && kind !== 'redo')) return false;
    if (!event.repeat) void campaign.undo.last(kind, { onlyWriting: true });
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
    if (command && swappable) void swapLast();
    else void submit(askable && asking !== command);
    return true;
  }
</script>

<div class="composer">
  <Editor
    bind:this={editor}
    {body}
    label="Write or ask"
    placeholder={secret ? 'Write a secret…' : 'Write what happens, or ask a question…'}
    commands={{ actions, more: (typed) => rollActions(campaign, typed) }}
    onchange={(to) => {
      arrived = false;
      campaign.drafts.type(COMPOSER, orNone(to));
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
        onclick={() => lock(!secret)}
      />
    {/if}
    {#if swappable}
      <button class="button small plain" onmousedown={keepCaret} onclick={swapLast}>
        {swappable.asked ? 'Write it instead' : 'Ask it instead'}<kbd aria-hidden="true">
          {COMMAND_KEY} Enter
        </kbd>
      </button>
    {/if}
    {#if body.length === 0 && played}
      <button
        class="button small plain"
        title="Undo: {played} (Esc, then {shortcutName('undo')})"
        onmousedown={keepCaret}
        onclick={() => campaign.undo.play('undo')}
      >
        Undo that
      </button>
    {:else if body.length === 0}
      {#if !swappable}<span class="hint truncated">@ name · / command</span>{/if}
    {:else if asking}
      {#if !rolling && guessKind(asText(body)) === 'yes-no'}
        <LikelihoodControl bind:this={leaning} bind:value={likelihood} />
      {/if}
      <span class="ways">
        <button class="button small plain" onmousedown={keepCaret} onclick={() => submit(false)}>
          Write it<kbd aria-hidden="true">{COMMAND_KEY} Enter</kbd>
        </button>
        <button class="button small primary" onmousedown={keepCaret} onclick={() => submit(true)}>
          {rolling ? 'Roll' : guessKind(asText(body)) === 'open' ? 'Ask' : 'Yes or no'}<kbd
            aria-hidden="true"
          >
            Enter
          </kbd>
        </button>
      </span>
    {:else}
      {#if askable}
        <button class="button small plain" onmousedown={keepCaret} onclick={() => submit(true)}>
          Ask the cards<kbd aria-hidden="true">{COMMAND_KEY} Enter</kbd>
        </button>
      {/if}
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
  .ways {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 0.2rem;
  }
  .hint {
    align-self: center;
    flex: 100 1 0;
    padding-right: 0.3rem;
    text-align: right;
    font-size: 0.7rem;
  }
</style>
