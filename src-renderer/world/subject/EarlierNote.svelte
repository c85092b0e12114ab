<script lang="ts">
  import { useCampaign } from '../../campaign/context';
  import Note from '../../campaign/Note.svelte';

  /** A note that came from somewhere else, such as a double. It takes no room unless it has words in it. */
  const { key, label }: { key: string; label: string } = $props();
  const campaign = useCampaign();
  let written = $state(false);

  $effect(() => {
    const text = campaign.writer.textOf(key);
    if (text === undefined) void campaign.writer.load(key);
    else if (text.trim()) written = true;
  });
</script>

{#if written}<p class="fine-print" dir="auto">{label}</p>
  <Note {key} {label} />{/if}

<style>
  p {
    margin-top: 0.3rem;
  }
</style>
