<script lang="ts">
  import { useCampaign } from '../campaign/context';
  import Dialog from '../ui/Dialog.svelte';
  import TextField from '../ui/TextField.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const campaign = useCampaign();
  let about = $state('');

  async function onsubmit(): Promise<void> {
    const close = onclose;
    if (await campaign.send({ type: 'secret', command: { type: 'lay-face-down', about } })) close();
  }
</script>

<Dialog title="Lay a card face down" {onclose}>
  <form class="stack" {onsubmit}>
    <TextField label="What it is for" placeholder="What waits in the vault" bind:value={about} />
    <p class="hint">
      Everyone sees that it is there, and what it is for. It stays, from scene to scene, until it is turned
      over.
    </p>
    <div class="row end form-foot"><button class="button primary">Lay it down</button></div>
  </form>
</Dialog>
