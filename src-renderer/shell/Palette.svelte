<script lang="ts">
  import { tick } from 'svelte';
  import { findSubjects, namesakesOf } from '@shared/subjects';
  import { matchesWords } from '@shared/words';
  import { useCampaign } from '../campaign/context';
  import Dialog from '../ui/Dialog.svelte';
  import { keyName, perform, type Action } from '../ui/actions';
  import { indexAfter } from '../ui/keys';
  import { foundAs } from '../world/words';

  interface Props {
    actions: Action[];
    /** Actions of which there are too many to list, and which find themselves. */
    more: (typed: string) => Action[];
    onclose: () => void;
  }

  const { actions, more, onclose }: Props = $props();
  const campaign = useCampaign();
  const MOST_SUBJECTS = 8;
  let typed = $state('');
  let index = $state(0);
  const commands = $derived(
    actions
      .filter((action) => matchesWords(action.label, typed))
      .concat(more(typed))
      .toSorted((a, b) => Number(!!a.disabled) - Number(!!b.disabled)),
  );
  const subjects = $derived(
    (typed.trim() ? findSubjects(typed, campaign.subjects) : []).slice(0, MOST_SUBJECTS).map((subject) => ({
      label: subject.name,
      detail: foundAs(subject, typed),
      exact: namesakesOf(typed, [subject]).length > 0,
      run: () => campaign.showInWorld(subject.id),
    })),
  );
  /** A name typed in full comes before the commands that happen to hold it. */
  const found: (Action & { detail?: string })[] = $derived([
    ...subjects.filter(({ exact }) => exact),
    ...commands,
    ...subjects.filter(({ exact }) => !exact),
  ]);

  async function choose(action: Action | undefined): Promise<void> {
    if (!action) return;
    onclose();
    // The dialog gives the focus back as it goes, which must not take it from whatever the action opens.
    await tick();
    perform(action);
  }

  function onkeydown(event: KeyboardEvent): void {
    const next = indexAfter(event.key, index, found.length);
    if (next !== null) index = next;
    else if (event.key === 'Enter') void choose(found[index]);
    else return;
    event.preventDefault();
    document.getElementById(`command-${index}`)?.scrollIntoView({ block: 'nearest' });
  }
</script>

<Dialog title="Commands" width={32} {onclose}>
  <input
    class="field"
    role="combobox"
    aria-label="Find a command"
    aria-expanded={found.length > 0}
    aria-controls="commands"
    aria-activedescendant={found[index] && `command-${index}`}
    placeholder="What would you like to do, or whom to find?"
    bind:value={typed}
    oninput={() => (index = 0)}
    {onkeydown}
  />
  <div class="list">
    <div
      id="commands"
      role="listbox"
      aria-label="Commands"
      tabindex="0"
      hidden={found.length === 0}
      {onkeydown}
    >
      {#each found as action, at (at)}
        <button
          id="command-{at}"
          role="option"
          tabindex="-1"
          aria-selected={at === index}
          aria-disabled={!!action.disabled}
          onpointermove={() => (index = at)}
          onclick={() => choose(action)}
        >
          <span>{action.label}</span>
          {#if action.disabled ?? action.detail}<small>{action.disabled ?? action.detail}</small>{/if}
          {#if action.key}<kbd>{keyName(action.key)}</kbd>{/if}
        </button>
      {/each}
    </div>
    {#if found.length === 0}<p class="hint">No command or name has those words. Try fewer.</p>{/if}
  </div>
</Dialog>

<style>
  input {
    width: 100%;
    margin-bottom: 0.6rem;
  }
  .list {
    height: min(22rem, 55vh);
  }
  [role='listbox'] {
    max-height: 100%;
    overflow-y: auto;
  }
  button {
    display: flex;
    align-items: baseline;
    gap: 0.6rem;
    width: 100%;
    padding: 0.45rem 0.6rem;
    border-radius: 0.4rem;
    text-align: left;
  }
  span {
    flex: 1 0 auto;
    max-width: 100%;
  }
  [aria-selected='true'] {
    background: var(--hover);
  }
  [aria-disabled='true'],
  small {
    color: var(--quiet);
  }
</style>
