<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { MAP_LIMITS, type MapPicture } from '@shared/maps/commands';
  import { Refused } from '@shared/outcome';
  import { figure } from '@shared/words';
  import { useCampaign } from '../../campaign/context';
  import { sendOrExplain } from '../../campaign/send-or-explain';
  import Dialog from '../../ui/Dialog.svelte';
  import FileButton from '../../ui/FileButton.svelte';
  import TextField from '../../ui/TextField.svelte';
  import Tick from '../../ui/Tick.svelte';
  import { secrecyWords } from '../secrecy-words';
  import SecretTick from '../SecretTick.svelte';
  import { checkMapFile, cutPicture } from './cut-picture';

  interface Props {
    /** The pin that it goes inside. */
    pin?: { id: string; name: string };
    laysFog: boolean;
    onmade: () => void;
    onclose: () => void;
  }

  const { pin, laysFog, onmade, onclose }: Props = $props();
  const campaign = useCampaign();
  const stop = new AbortController();
  onDestroy(() => stop.abort());

  let name = $state(untrack(() => pin?.name ?? ''));
  let file: File | null = $state.raw(null);
  let secret = $state(campaign.view.seating.behindScreen);
  let fogged = $state(false);
  let progress: number | null = $state(null);
  let problem: string | null = $state(null);
  let cut: { file: File; picture: MapPicture | undefined } | undefined;

  async function explaining(work: () => Promise<void>): Promise<void> {
    problem = null;
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      problem = error.message;
    } finally {
      progress = null;
    }
  }

  async function pick(picked: File): Promise<void> {
    await checkMapFile(picked);
    file = picked;
    name ||= picked.name.replace(/\.\w+$/, '').replaceAll('_', ' ');
  }

  async function make(): Promise<void> {
    progress = 0;
    if (file && cut?.file !== file)
      cut = { file, picture: await cutPicture(campaign.id, file, (done) => (progress = done), stop.signal) };
    if (stop.signal.aborted) return;
    const picture = file ? cut?.picture : undefined;
    const command = { type: 'add-map', name, picture, pin: pin?.id, secret, fogged } as const;
    problem = await sendOrExplain(campaign, { type: 'map', command });
    if (problem === null) onmade();
  }

  function onsubmit(event: Event): void {
    event.preventDefault();
    if (progress === null) void campaign.jobs.track(explaining(make));
  }
</script>

<Dialog title={pin ? `A map inside ${pin.name}` : 'New map'} {onclose}>
  <form class="stack" {onsubmit}>
    <fieldset class="stack" disabled={progress !== null}>
      <TextField label="Name" required bind:value={name} />
      <div class="row">
        <FileButton
          label={file ? 'Choose another…' : 'Choose a picture…'}
          accept="image/*"
          onpick={([picked]) => picked && explaining(() => pick(picked))}
        />
        {#if file}
          <span class="grow truncated">{file.name}</span>
          <button class="button plain small" type="button" onclick={() => (file = null)}>
            Use parchment
          </button>
        {/if}
      </div>
      <p class="fine-print">
        A picture can be up to {figure(MAP_LIMITS.pixels)} pixels a side, and is kept at its full size. Without
        one, you get blank parchment to ink on.
      </p>
      {#if laysFog}<Tick
          label="Begin under fog"
          hint={secrecyWords(campaign.view.style).fogged}
          bind:checked={fogged}
        />{/if}
      <SecretTick bind:checked={secret} />
    </fieldset>
    {#if progress !== null && file}
      <progress aria-label="Keeping the picture" value={progress}></progress>
      <p class="fine-print">
        Cutting the picture into tiles: {Math.round(100 * progress)}%. Closing this stops it.
      </p>
    {/if}
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <div class="row end form-foot">
      <button class="button plain" type="button" onclick={onclose}>Cancel</button>
      <button class="button primary" aria-disabled={progress !== null}>Make the map</button>
    </div>
  </form>
</Dialog>

<style>
  progress {
    width: 100%;
  }
</style>
