<script lang="ts">
  import { likelyDoublesOf, namesakesOf, type Subject } from '@shared/subjects';
  import { useCampaign } from '../../campaign/context';
  import Dialog from '../../ui/Dialog.svelte';
  import SubjectPicker from '../SubjectPicker.svelte';

  const { subject, onclose }: { subject: Subject; onclose: () => void } = $props();
  const campaign = useCampaign();
  const among = $derived.by(() => {
    const others = campaign.subjects.filter(({ id }) => id !== subject.id);
    const alike = others.filter(({ kind }) => kind === subject.kind);
    const likely = [...namesakesOf(subject.name, others), ...likelyDoublesOf(subject, alike)];
    return [...new Set([...likely, ...alike, ...others])];
  });
  let other: Subject | undefined = $state.raw();
  let reversed = $state(false);
  /** A secret can become the other name of someone known, and not the other way round. */
  const oneWay = $derived(!!other && other.secret !== subject.secret);
  const [double, kept] = $derived((oneWay ? other?.secret : reversed) ? [other, subject] : [subject, other]);

  async function merge(): Promise<void> {
    const close = onclose;
    if (double && kept && (await campaign.changeWorld({ type: 'merge', subject: double.id, into: kept.id })))
      close();
  }
</script>

<Dialog title="Merge {subject.name}" width={30} {onclose}>
  <form class="stack" onsubmit={merge}>
    <SubjectPicker label="The same as" {among} onpick={(picked) => (other = picked)} />
    <p aria-live="polite">
      {#if double && kept}
        <b dir="auto">{kept.name}</b> is the name that stays, and <b dir="auto">{double.name}</b> becomes an
        alias. Mentions keep their words, and the notes and ties of both are kept.
        {#if oneWay}Nobody else is told until you reveal it.
          {#if double.sheet}<b>{double.name}’s sheet is given up, with all that they carry.</b>{/if}
        {:else if double.sheet && kept.sheet}One sheet stays: a player’s, or else one that is filled in, or
          else {kept.name}’s.{/if}
        Undo parts them again.
      {/if}
    </p>
    <div class="row end form-foot">
      {#if double && !oneWay}
        <button class="button" type="button" onclick={() => (reversed = !reversed)}>
          Keep the other name
        </button>
      {/if}
      <button class="button primary" disabled={!other} title={other ? undefined : 'Choose the other first.'}>
        Merge<kbd aria-hidden="true">Enter</kbd>
      </button>
    </div>
  </form>
</Dialog>
