<script lang="ts">
  import { KIND_NAMES, MOST_SEGMENTS, TOPIC_KINDS, type TopicKind } from '@shared/notebook';
  import { useCampaign } from '../campaign/context';
  import Dialog from '../ui/Dialog.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import TextField from '../ui/TextField.svelte';

  const { kind: first, onclose }: { kind: TopicKind; onclose: () => void } = $props();
  const campaign = useCampaign();

  const HELP: Record<TopicKind, [help: string, example: string]> = {
    thread: ['A question that the story has yet to answer.', 'Who rings the drowned bell?'],
    goal: ['Something that the characters are trying to do.', 'Get the boat off the mud'],
    clock: ['Something that is coming, one segment at a time.', 'The flood'],
    feature: ['A detail worth bringing back later.', 'The one-eyed gull'],
    place: ['Somewhere to mention, and to keep notes on.', 'The chapel'],
    faction: ['People who want the same thing.', 'The Wreckers'],
    item: ['Something to mention, and to keep notes on.', 'The brass key'],
  };

  let kind = $derived(first);
  let name = $state('');
  let segments = $state(6);

  async function add(): Promise<void> {
    if (await campaign.notebook({ type: 'add-topic', kind, name, segments: kind === 'clock' ? segments : 0 }))
      onclose();
  }
</script>

<Dialog title="Add to the story" width={32} {onclose}>
  <form class="stack" onsubmit={add}>
    <Segmented
      label="Kind"
      choices={TOPIC_KINDS.map((value) => ({ value, label: KIND_NAMES[value] }))}
      bind:value={kind}
    />
    <p class="hint">{HELP[kind][0]}</p>
    <div class="row">
      <TextField label="Name" grow placeholder={HELP[kind][1]} bind:value={name} />
      {#if kind === 'clock'}
        <div class="labelled">
          <span>Segments</span><Stepper
            label="Segments"
            least={1}
            most={MOST_SEGMENTS}
            bind:value={segments}
          />
        </div>
      {/if}
    </div>
    <div class="row end"><button class="button primary">Add<kbd aria-hidden="true">Enter</kbd></button></div>
  </form>
</Dialog>
