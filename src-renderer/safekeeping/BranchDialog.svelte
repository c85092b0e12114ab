<script lang="ts">
  import { untrack } from 'svelte';
  import { LIMITS } from '@shared/fields';
  import { plainText, type Outline } from '@shared/journal';
  import { abridged } from '@shared/words';
  import { invoke, request } from '../campaign/ipc';
  import { navigation } from '../campaign/navigation.svelte';
  import type { OpenCampaign } from '../campaign/open-campaign.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { toasts } from '../ui/toasts.svelte';

  const props: { campaign: OpenCampaign; onclose: () => void } = $props();
  const campaign = untrack(() => props.campaign);

  const SUFFIX = ' (branch)';
  let name = $state(campaign.view.name.slice(0, LIMITS.name - SUFFIX.length) + SUFFIX);
  let outline: Outline = $state.raw([]);
  let chosen: Outline[number] | undefined = $state.raw();
  let problem: string | null = $state(null);
  let busy = $state(false);
  const sessions = $derived([...new Set(outline.map(({ session }) => session))]);
  const scenes = $derived(outline.filter(({ session }) => session === chosen?.session));

  async function load(): Promise<void> {
    await campaign.settle();
    outline = (await request('journal:outline', { campaign: campaign.id })) ?? [];
    chosen = outline.at(-1);
  }
  void load();

  /** Scenes often go untitled, so the chosen one is known by how it begins. */
  async function beginningOf({ order }: Outline[number]): Promise<string> {
    const page = await invoke('journal:page', { campaign: campaign.id, from: order + 1, limit: 1 });
    const first = page.ok ? page.value.entries[0] : undefined;
    if (!first || first.kind === 'scene') return 'Nothing has happened in this scene.';
    return `It begins: ${abridged(first.kind === 'result' ? plainText(first.result.title) : first.text, 110)}`;
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!chosen || busy) return;
    const { entry, session, scene } = chosen;
    busy = true;
    const made = await invoke('campaign:branch', { campaign: campaign.id, scene: entry, name });
    if (made.ok) {
      await navigation.open(made.value.campaign);
      toasts.tell(
        `This branch starts at session ${session}, scene ${scene}. The original is in the library.`,
      );
    } else problem = made.refusal.message;
    busy = false;
  }
</script>

<Dialog title="Branch from a scene" width={32} onclose={props.onclose}>
  <form class="stack" {onsubmit}>
    <p class="hint">
      A new campaign, as things stood when the scene began, with fresh cards and dice ahead. This one stays as
      it is.
    </p>
    <div class="where">
      <label class="labelled">
        <span>Session</span>
        <select
          class="field"
          bind:value={() => chosen?.session, (to) => (chosen = outline.find(({ session }) => session === to))}
        >
          {#each sessions as session (session)}<option value={session}>{session}</option>{/each}
        </select>
      </label>
      <label class="labelled">
        <span>Scene</span>
        <select
          class="field"
          bind:value={() => chosen?.entry, (to) => (chosen = scenes.find(({ entry }) => entry === to))}
        >
          {#each scenes as { entry, scene, title } (entry)}
            <option value={entry}>{scene} · {abridged(title, 60) || 'Untitled scene'}</option>
          {/each}
        </select>
      </label>
    </div>
    {#if chosen && chosen === outline[0]}
      <p class="hint" role="status">
        That is the very start, so the branch will have no characters and an empty journal.
      </p>
    {:else if chosen}
      <p class="hint beginning" role="status" dir="auto">
        {#await beginningOf(chosen) then words}{words}{/await}
      </p>
    {/if}
    <label class="labelled">
      <span>Name</span>
      <input class="field" dir="auto" bind:value={name} />
    </label>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <div class="row end form-foot">
      <button class="button plain" type="button" onclick={props.onclose}>Cancel</button>
      <button class="button primary" aria-disabled={busy}>Make the branch</button>
    </div>
  </form>
</Dialog>

<style>
  .beginning {
    min-height: 2lh;
    overflow-wrap: anywhere;
  }
  .where {
    display: grid;
    grid-template-columns: 6rem minmax(0, 1fr);
    gap: 0.75rem;
  }
</style>
