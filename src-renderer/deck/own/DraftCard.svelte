<script lang="ts">
  import { CARD_IDS, cardName, type CardId } from '@shared/cards';
  import FileButton from '../../ui/FileButton.svelte';
  import type { DeckDraft, Picture } from './deck-draft.svelte';
  import Face from './Face.svelte';

  interface Props {
    draft: DeckDraft;
    chosen: CardId;
    dragged: Picture | CardId | null;
  }

  let { draft, chosen = $bindable(), dragged = $bindable() }: Props = $props();
  let list: HTMLElement | undefined = $state();
  let menu: HTMLElement;
  const current = $derived(draft.cards[chosen]);
  const fileOf = ({ name }: Picture): string => name.split('/').slice(-2).join('/');

  /** Goes on to the next gap, so that a run of gaps takes one press each. */
  function use(picture: Picture, index: number): void {
    draft.place(chosen, picture);
    const at = CARD_IDS.indexOf(chosen);
    chosen = [...CARD_IDS.slice(at), ...CARD_IDS].find((id) => !draft.cards[id]) ?? chosen;
    const buttons = list?.querySelectorAll('button');
    (buttons?.[index + 1] ?? buttons?.[index - 1] ?? menu).focus();
  }
</script>

<div class="stack">
  <label class="labelled">
    <span>Picture for <b class="title">{cardName(chosen)}</b></span>
    <select
      class="field"
      bind:this={menu}
      bind:value={
        () => (current ? draft.pictures.indexOf(current) : -1),
        (index) => draft.place(chosen, draft.pictures[index] ?? null)
      }
    >
      <option value={-1}>The standard picture</option>
      {#each draft.pictures as picture, index (picture)}<option value={index}>
          {fileOf(picture)}
        </option>{/each}
    </select>
  </label>
  <FileButton
    label="Choose a file for this card…"
    accept="image/*"
    onpick={([file]) => file && draft.add(Promise.resolve([{ path: file.name, file }]), chosen)}
  />
  {#if draft.spare.length > 0}
    <div>
      <h3 class="heading">Not placed</h3>
      <p class="hint">Choose one for {cardName(chosen)}, or drag it to any card.</p>
    </div>
    <ul aria-label="Not placed" bind:this={list}>
      {#each draft.spare as { picture, why }, index (picture)}
        <li>
          <button
            class="list-button small"
            title="Use for {cardName(chosen)}"
            draggable="true"
            ondragstart={() => (dragged = picture)}
            ondragend={() => (dragged = null)}
            onclick={() => use(picture, index)}
          >
            <Face {picture} />
            <span><bdi>{fileOf(picture)}</bdi> <span class="hint">{why}</span></span>
          </button>
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  b {
    color: var(--text);
  }
  select {
    width: 100%;
  }
  li button {
    display: grid;
    grid-template-columns: 3.2rem minmax(0, 1fr);
    align-items: center;
    gap: 0.6rem;
    padding: 0.25rem;
    outline-offset: -2px;
  }
  li .hint {
    display: block;
  }
</style>
