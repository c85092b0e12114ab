<script lang="ts">
  import { untrack } from 'svelte';
  import { LIMITS } from '@shared/fields';
  import type { Entry } from '@shared/journal';
  import { useCampaign } from '../campaign/context';
  import Dialog from '../ui/Dialog.svelte';
  import TextField from '../ui/TextField.svelte';
  import Tick from '../ui/Tick.svelte';

  const { entry, onclose }: { entry: Extract<Entry, { kind: 'scene' }>; onclose: () => void } = $props();
  const { revisions } = useCampaign();
  const was = untrack(() => ({
    summary: entry.summary ?? '',
    date: entry.date ?? '',
    sessionName: entry.sessionName ?? '',
    opensSession: entry.scene === 1,
  }));
  const now = $state({ ...was });
  /** Otherwise it runs on from the session before, which keeps its own name. */
  const named = $derived(now.opensSession || !was.opensSession);

  async function onsubmit(): Promise<void> {
    const changed = Object.entries(now).filter(
      ([field, value]) => value !== was[field as keyof typeof was] && (named || field !== 'sessionName'),
    );
    const change = { type: 'describe' as const, entry: entry.id, ...Object.fromEntries(changed) };
    if (changed.length === 0 || (await revisions.revise([change]))) onclose();
  }

  function open(opens: boolean): void {
    now.opensSession = opens;
    now.sessionName = opens === was.opensSession ? was.sessionName : '';
  }
</script>

<Dialog title={entry.text || `Session ${entry.session}, scene ${entry.scene}`} width={34} {onclose}>
  <form class="stack" {onsubmit}>
    <TextField
      label="Summary"
      placeholder="What happens, in a line"
      maxlength={LIMITS.line}
      bind:value={now.summary}
    />
    <TextField
      label="Date in the story"
      placeholder="The third night of Harvest"
      maxlength={LIMITS.name}
      bind:value={now.date}
    />
    {#if entry.order > 0}
      <Tick label="A session begins with this scene" bind:checked={() => now.opensSession, open} />
    {/if}
    {#if named}
      <TextField label="Name of the session" maxlength={LIMITS.name} bind:value={now.sessionName} />
    {/if}
    <div class="row end form-foot">
      <button class="button plain" type="button" onclick={onclose}>Cancel</button>
      <button class="button primary">Save</button>
    </div>
  </form>
</Dialog>
