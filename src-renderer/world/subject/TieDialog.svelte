<script lang="ts">
  import type { Subject } from '@shared/subjects';
  import { useCampaign } from '../../campaign/context';
  import Dialog from '../../ui/Dialog.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { groupsOf } from '../list/groups';
  import SecretTick from '../SecretTick.svelte';
  import SubjectPicker from '../SubjectPicker.svelte';

  /** `target` is the other end, if that has been chosen already. */
  const { subject, target, onclose }: { subject: Subject; target?: Subject; onclose: () => void } = $props();
  const campaign = useCampaign();
  const among = $derived(
    groupsOf(campaign.subjects).flatMap(({ members }) => members.filter(({ id }) => id !== subject.id)),
  );
  let label = $state('');
  let other = $derived(target);
  let reversed = $state(false);
  let secret = $state(campaign.view.seating.behindScreen);
  const [from, to] = $derived(reversed ? [other, subject] : [subject, other]);

  async function tie(): Promise<void> {
    if (from && to && (await campaign.changeWorld({ type: 'tie', from: from.id, to: to.id, label, secret })))
      onclose();
  }
</script>

<Dialog title="A new tie" {onclose}>
  <form class="stack" onsubmit={tie}>
    <TextField label="How they are tied" placeholder="owes, fears, sister of…" bind:value={label} />
    {#if !target}<SubjectPicker label="To whom or what" {among} onpick={(picked) => (other = picked)} />{/if}
    <div class="split">
      <p class="prose" aria-live="polite">
        <bdi>{from?.name ?? '…'}</bdi> <i dir="auto">{label || '…'}</i> <bdi>{to?.name ?? '…'}</bdi>
      </p>
      <button class="button small" type="button" onclick={() => (reversed = !reversed)}>The other way</button>
    </div>
    <div class="split form-foot">
      {#if subject.secret || other?.secret}<p class="hint">A tie to a secret is a secret.</p>
      {:else}<SecretTick bind:checked={secret} />{/if}
      <button
        class="button primary"
        disabled={!other}
        title={other ? undefined : 'Choose whom or what first.'}
      >
        Tie them<kbd aria-hidden="true">Enter</kbd>
      </button>
    </div>
  </form>
</Dialog>
