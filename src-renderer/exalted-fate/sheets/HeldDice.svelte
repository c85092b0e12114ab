<script lang="ts">
  import type { CharacterView } from '@shared/exalted-fate/views';

  const { character }: { character: CharacterView } = $props();
</script>

{#if character.experience.length > 0}
  <ul aria-label="Held dice">
    {#each character.experience as { id, text, session, checked } (id)}
      <li>
        <bdi>{text}</bdi>
        <span class="fine-print">Session {session} · {checked ? 'checked off' : 'Held die'}</span>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    padding-left: 1.1rem;
    list-style: disc;
  }
</style>
