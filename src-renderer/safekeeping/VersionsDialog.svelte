<script lang="ts">
  import { untrack } from 'svelte';
  import { counted } from '@shared/words';
  import { invoke, request } from '../campaign/ipc';
  import { navigation } from '../campaign/navigation.svelte';
  import type { OpenCampaign } from '../campaign/open-campaign.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { toasts } from '../ui/toasts.svelte';
  import { timeOf } from './backup-time';
  import { warnOfDoubled } from './doubled';
  import VersionSide from './VersionSide.svelte';

  const props: { campaign: OpenCampaign; copy: string; onclose: () => void } = $props();
  // Opening a campaign closes this dialog, and the work goes on after it.
  const { campaign, copy } = untrack(() => ({ ...props }));
  const which = { campaign: campaign.id, copy };
  const comparing = campaign.settle().then(() => invoke('versions:compare', which));
  const { readOnly } = campaign.view;
  let busy = $state(false);

  async function once(work: () => Promise<void>): Promise<void> {
    if (busy) return;
    busy = true;
    await work();
    busy = false;
  }

  async function bring(): Promise<void> {
    const done = await request('versions:bring', which);
    if (!done) return;
    await navigation.open(campaign.id);
    if (done.brought === 0)
      return toasts.tell('The other version has no writing for you that this one lacks.');
    navigation.campaign?.revisions.offerBack(
      `Brought across ${counted(done.brought, 'change')}, each in its place in the journal.`,
    );
    if (navigation.campaign) warnOfDoubled(navigation.campaign, done.doubled);
  }

  async function branch(): Promise<void> {
    const made = await request('versions:branch', which);
    if (!made) return;
    await navigation.open(made.campaign);
    toasts.tell('This is the other version, as a campaign of its own. The first is in the library.');
  }

  async function settle(): Promise<void> {
    if ((await request('versions:settle', which)) === undefined) return;
    props.onclose();
    toasts.tell('The other version is kept. You can find it again under Backups.');
  }
</script>

<Dialog title="Two versions of this campaign" width={50} onclose={props.onclose}>
  {#await comparing}
    <p class="hint" role="status">Reading both…</p>
  {:then compared}
    <div class="stack" aria-busy={busy}>
      {#if compared.ok}
        {const { parting, here, there, damaged } = $derived(compared.value)}
        <p>
          They part in session {parting.session}, scene {parting.scene}, {timeOf(
            parting.at,
          )}{#if parting.after}, after <q class="prose" dir="auto">{parting.after}</q>{:else}.{/if}
        </p>
        <div class="sides">
          <VersionSide name="This version" version={here} />
          <VersionSide name="The other version" version={there} />
        </div>
        {#if damaged}<p class="problem">The other version is damaged after that.</p>{/if}
        <ul class="hint" aria-label="Your choices">
          <li>
            <b>Bring its writing across</b> adds its changes to this journal, keeps all that you wrote here, and
            can be undone.
          </li>
          <li>
            <b>Open it as a branch</b> makes a new campaign of the other version, with its cards and dice.
          </li>
          <li><b>Leave it aside</b> only stops the notice.</li>
        </ul>
        <p class="fine-print">
          Secret writing stays secret, and is not shown or counted above. Whichever you choose, the other
          version stays in the campaign’s folder as “<bdi>{copy}</bdi>”.
        </p>
      {:else}
        <p class="problem" role="alert">{compared.refusal.message}</p>
      {/if}
      <div class="row end form-foot">
        <button class="button plain" aria-disabled={busy} onclick={() => once(settle)}>Leave it aside</button>
        {#if compared.ok}
          <button class="button" aria-disabled={busy} onclick={() => once(branch)}>
            Open it as a branch
          </button>
          <button
            class="button primary"
            aria-disabled={busy || !!readOnly}
            title={readOnly}
            onclick={() => once(bring)}
          >
            Bring its writing across
          </button>
        {/if}
      </div>
    </div>
  {/await}
</Dialog>

<style>
  p {
    overflow-wrap: anywhere;
  }
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(16rem, 1fr));
    gap: 0.75rem;
  }
</style>
