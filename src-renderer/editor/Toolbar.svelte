<script lang="ts">
  import type { ChainedCommands, Editor } from '@tiptap/core';
  import { COMMAND_KEY } from '../ui/keys';
  import Icon, { type IconName } from '../ui/Icon.svelte';

  interface Props {
    editor: Editor;
    /** Changes with every transaction, because the editor itself is not reactive. */
    beat: number;
    onpictures: (files: File[]) => void;
  }

  const { editor, beat, onpictures }: Props = $props();
  let picker: HTMLInputElement | undefined = $state();

  const FORMATS: {
    name: string;
    label: string;
    how: string;
    icon: IconName;
    toggle: (chain: ChainedCommands) => ChainedCommands;
  }[] = [
    {
      name: 'bold',
      label: 'Bold',
      how: `${COMMAND_KEY} B`,
      icon: 'bold',
      toggle: (chain) => chain.toggleBold(),
    },
    {
      name: 'italic',
      label: 'Italic',
      how: `${COMMAND_KEY} I`,
      icon: 'italic',
      toggle: (chain) => chain.toggleItalic(),
    },
    {
      name: 'heading',
      label: 'Heading',
      how: '# and a space',
      icon: 'heading',
      toggle: (chain) => chain.toggleHeading({ level: 1 }),
    },
    {
      name: 'bulletList',
      label: 'List',
      how: '- and a space',
      icon: 'bullets',
      toggle: (chain) => chain.toggleBulletList(),
    },
    {
      name: 'orderedList',
      label: 'Numbered list',
      how: '1. and a space',
      icon: 'numbers',
      toggle: (chain) => chain.toggleOrderedList(),
    },
    {
      name: 'blockquote',
      label: 'Quote',
      how: '> and a space',
      icon: 'quote',
      toggle: (chain) => chain.toggleBlockquote(),
    },
  ];
  const active = $derived(beat >= 0 ? FORMATS.map(({ name }) => editor.isActive(name)) : []);

  function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    onpictures([...(input.files ?? [])]);
    input.value = '';
  }

  const keepCaret = (event: MouseEvent): void => event.preventDefault();
</script>

<div role="group" aria-label="Formatting">
  {#each FORMATS as { label, how, icon, toggle }, index (label)}
    <button
      class="button plain icon small"
      aria-label={label}
      aria-pressed={active[index]}
      title="{label} ({how})"
      onmousedown={keepCaret}
      onclick={() => toggle(editor.chain().focus()).run()}
    >
      <Icon name={icon} />
    </button>
  {/each}
  <button
    class="button plain icon small"
    aria-label="Picture"
    title="Picture"
    onmousedown={keepCaret}
    onclick={() => picker?.click()}
  >
    <Icon name="picture" />
  </button>
  <input bind:this={picker} type="file" accept="image/*" multiple hidden onchange={pick} />
</div>

<style>
  div {
    display: flex;
    flex: 1 1 auto;
    flex-wrap: wrap;
  }
</style>
