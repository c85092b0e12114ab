<script lang="ts">
  interface Props {
    label: string;
    accept?: string;
    multiple?: boolean;
    folder?: boolean;
    primary?: boolean;
    onpick: (files: File[]) => void;
  }

  const { label, accept, multiple = false, folder = false, primary = false, onpick }: Props = $props();
  let input: HTMLInputElement;

  function onchange(): void {
    const files = [...(input.files ?? [])];
    // Emptied, so that choosing the same file after mending it counts as a change.
    input.value = '';
    onpick(files);
  }
</script>

<button class={['button', { primary }]} type="button" onclick={() => input.click()}>{label}</button>
<input type="file" hidden {accept} {multiple} webkitdirectory={folder} bind:this={input} {onchange} />
