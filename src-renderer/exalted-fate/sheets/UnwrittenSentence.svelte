<script lang="ts">
  import type { CharacterView } from '@shared/exalted-fate/views';
  import type { Snippet } from 'svelte';
  import { useUiState } from '../ui-state.svelte';

  interface Props {
    character: CharacterView;
    /** It is for the session that has just ended. */
    late?: boolean;
    /** Another button. */
    children?: Snippet;
  }

  const { character, late = false, children }: Props = $props();
  const { table } = useUiState();
  const when = $derived(late ? `in session ${character.unwritten}` : 'this session');
  const key = $derived(`text:experience:${character.id}${late ? ':late' : ''}`);
  const text = $derived(table.drafts.text(key) ?? '');

  async function earn(): Promise<void> {
    // Once it is earned, this form may be showing somebody else.
    const written = key;
    if (await table.play({ type: 'earn-experience', character: character.id, text, late }))
      table.drafts.set(written, undefined);
  }
</script>

<form class="row" onsubmit={earn}>
  <label class="labelled">
    <span>What did {character.sheet.name} accomplish {when}?</span>
    <input
      class="field"
      dir="auto"
      placeholder="One sentence, which becomes a bonus die"
      value={text}
      oninput={(event) => table.drafts.set(key, event.currentTarget.value)}
    />
  </label>
  {@render children?.()}
  <button class="button primary">Earn 1 XP</button>
</form>

<style>
  form {
    align-items: end;
  }
  label {
    flex: 1 1 14rem;
  }
</style>
