<script lang="ts">
  import { untrack } from 'svelte';
  import Dialog from './Dialog.svelte';
  import TextField from './TextField.svelte';

  interface Props {
    title: string;
    label?: string;
    verb?: string;
    was: string;
    /** Gives the reason if it is refused, and otherwise null. */
    rename: (name: string) => Promise<string | null>;
    onclose: () => void;
  }

  const { title, label = 'Name', verb = 'Rename', was, rename, onclose }: Props = $props();
  let name = $state(untrack(() => was));
  let problem: string | null = $state(null);

  async function onsubmit(): Promise<void> {
    problem = await rename(name);
    if (problem === null) onclose();
  }
</script>

<Dialog {title} {onclose}>
  <form class="stack" {onsubmit}>
    <TextField {label} bind:value={name} onfocus={(event) => event.currentTarget.select()} />
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <div class="row end form-foot">
      <button class="button plain" type="button" onclick={onclose}>Cancel</button>
      <button class="button primary">{verb}</button>
    </div>
  </form>
</Dialog>
