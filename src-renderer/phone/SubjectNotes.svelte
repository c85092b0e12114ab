<script lang="ts">
  import type { Subject } from '@shared/subjects';
  import Portrait from '../campaign/Portrait.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notes from '../world/subject/Notes.svelte';

  /** What a name in the story leads to. */
  const { subject, onclose }: { subject: Subject; onclose: () => void } = $props();
  const { name, picture, about } = $derived(subject);
</script>

<Dialog title={name} {onclose}>
  <div class="stack">
    <div class="row" tabindex="-1" data-first>
      <Portrait {name} {picture} size={4} />
      <p class="prose grow" dir="auto">{about}</p>
    </div>
    <Notes {subject} />
  </div>
</Dialog>
