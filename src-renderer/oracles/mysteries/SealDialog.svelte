<script lang="ts">
  import { z } from 'zod';
  import { CANDIDATES } from '@shared/mysteries';
  import { findSubjects, namesakesOf } from '@shared/subjects';
  import { useCampaign } from '../../campaign/context';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const campaign = useCampaign();

  const DRAFT = 'mystery';
  const SUGGESTED = 8;
  const draftSchema = z.object({
    question: z.string(),
    typed: z.string(),
    candidates: z.array(z.object({ name: z.string(), subject: z.string().optional() })),
  });
  type Draft = z.infer<typeof draftSchema>;

  const draft = $derived(
    campaign.drafts.get(DRAFT, draftSchema) ?? { question: '', typed: '', candidates: [] },
  );
  const keep = (change: Partial<Draft>): void => campaign.drafts.set(DRAFT, { ...draft, ...change });
  let field: HTMLInputElement | undefined = $state();

  const free = $derived(
    campaign.subjects.filter(
      ({ id, secret }) =>
        (!secret || campaign.view.seating.behindScreen) &&
        !draft.candidates.some(({ subject }) => subject === id),
    ),
  );
  const suggested = $derived(
    draft.typed.trim()
      ? findSubjects(draft.typed, free).slice(0, SUGGESTED)
      : free.filter(({ kind, player }) => kind === 'person' && !player).slice(-SUGGESTED),
  );

  function add(candidate: Draft['candidates'][number]): void {
    keep({ typed: '', candidates: [...draft.candidates, candidate] });
    field?.focus();
  }

  /** Only a whole name or alias is taken for a subject's. Anything else stays the player's words. */
  function addTyped(): void {
    const name = draft.typed.trim();
    const [known] = namesakesOf(name, free);
    if (name) add({ name: known?.name ?? name, subject: known?.id });
  }

  function onEnter(event: KeyboardEvent, act: () => void): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    act();
  }

  async function seal(): Promise<void> {
    addTyped();
    const candidates = draft.candidates.map(({ name, subject }) => (subject ? { subject } : { name }));
    const command = { type: 'seal', question: draft.question, candidates } as const;
    if (!(await campaign.send({ type: 'oracle', command: { type: 'mystery', command } }))) return;
    campaign.drafts.set(DRAFT, undefined);
    onclose();
  }
</script>

<Dialog title="Seal a mystery" width={32} {onclose}>
  <form class="stack" onsubmit={seal}>
    <label class="labelled">
      <span>Question</span>
      <input
        class="field"
        placeholder="Who rings the drowned bell?"
        dir="auto"
        bind:value={() => draft.question, (question) => keep({ question })}
        onkeydown={(event) => onEnter(event, () => field?.focus())}
      />
    </label>
    <label class="labelled">
      <span>Candidate</span>
      <input
        class="field"
        placeholder="Anyone or anything, then Enter"
        dir="auto"
        bind:this={field}
        bind:value={() => draft.typed, (typed) => keep({ typed })}
        onkeydown={(event) => draft.typed.trim() && onEnter(event, addTyped)}
      />
    </label>
    {#if suggested.length > 0}
      <div class="row tight" role="group" aria-label="From the story">
        {#each suggested as { id, name } (id)}
          <button type="button" class="button small plain" onclick={() => add({ name, subject: id })}>
            <Icon name="plus" /><bdi>{name}</bdi>
          </button>
        {/each}
      </div>
    {/if}
    <ul class="row tight" aria-label="Candidates">
      {#each draft.candidates as { name }, at (at)}
        <li>
          <button
            type="button"
            class="button chosen"
            aria-label="Remove {name}"
            onclick={() => keep({ candidates: draft.candidates.toSpliced(at, 1) })}
          >
            <bdi>{name}</bdi>✕
          </button>
        </li>
      {/each}
    </ul>
    <p class="hint">
      Name from {CANDIDATES.least} to {CANDIDATES.most}. Clues can clear all but two, so more make a longer
      mystery.
    </p>
    <div class="row end form-foot">
      <button type="button" class="button plain" onclick={onclose}>Cancel</button>
      <button class="button primary">Seal it</button>
    </div>
  </form>
</Dialog>

<style>
  li {
    max-width: 100%;
  }
  .chosen {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
</style>
