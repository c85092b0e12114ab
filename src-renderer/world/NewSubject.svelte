<script lang="ts">
  import { MOST_SEGMENTS } from '@shared/notebook';
  import { SUBJECT_KIND_NAMES, SUBJECT_KINDS, type SubjectKind } from '@shared/subjects';
  import { useCampaign } from '../campaign/context';
  import Namesakes from '../campaign/Namesakes.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import TextField from '../ui/TextField.svelte';
  import SecretTick from './SecretTick.svelte';

  const { kind: first, onclose }: { kind: SubjectKind; onclose: () => void } = $props();
  const campaign = useCampaign();

  const HELP: Record<SubjectKind, [help: string, example: string]> = {
    person: ['A name is enough. Their sheet can wait until it matters.', 'The Sexton'],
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
  let secret = $state(campaign.view.seating.behindScreen);

  let sending = false;

  async function add(): Promise<void> {
    if (sending) return;
    sending = true;
    const id = await campaign.addSubject(kind, name, { secret, segments: kind === 'clock' ? segments : 0 });
    sending = false;
    if (!id) return;
    if (campaign.page === 'world') campaign.world.choose(id);
    onclose();
  }
</script>

<Dialog title="Add to the story" width={38} {onclose}>
  <form class="stack" onsubmit={add}>
    <Segmented
      label="Kind"
      choices={SUBJECT_KINDS.map((value) => ({ value, label: SUBJECT_KIND_NAMES[value] }))}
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
    <Namesakes {name} />
    <div class="split form-foot">
      <SecretTick bind:checked={secret} /><button class="button primary">
        Add<kbd aria-hidden="true">Enter</kbd>
      </button>
    </div>
  </form>
</Dialog>
