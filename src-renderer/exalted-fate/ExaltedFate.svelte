<script lang="ts">
  import PlayScreen from '../play/PlayScreen.svelte';
</script>

<PlayScreen actions={[]} invitation="Ask a question to begin.">
  {#snippet cast()}<h2 class="heading">Cast</h2>{/snippet}
  {#snippet panel()}{/snippet}
  {#snippet sheets()}{/snippet}
</PlayScreen>
