<script lang="ts">
  import type { ChainedCommands, Editor } from '@tiptap/core';
  import { keepCaret } from '../ui/focus';
  import { COMMAND_KEY } from '../ui/keys';
  import Icon, { type IconName } from '../ui/Icon.svelte';
  import { insertDivider } from './divider';
  import TableTools from './TableTools.svelte';

  interface Props {
    editor: Editor;
    /** Changes with every transaction, because the editor itself is not reactive. */
    beat: number;
    onpictures: (files: File[]) => void;
    /** There is room to show the rarer formats without being asked. */
    wide?: boolean;
  }

  const { editor, beat, onpictures, wide = false }: Props = $props();
  let more = $state(false);
  let picker: HTMLInputElement | undefined = $state();

  const FORMATS: {
    name: string;
    label: string;
    how: string;
    icon: IconName;
    rare?: true;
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
    {
      name: 'strike',
      label: 'Strikethrough',
      how: `${COMMAND_KEY} Shift X`,
      icon: 'strike',
      rare: true,
      toggle: (chain) => chain.toggleStrike(),
    },
    {
      name: 'divider',
      label: 'Divider',
      how: '* * *',
      icon: 'divider',
      rare: true,
      toggle: (chain) => chain.command(({ tr }) => insertDivider(tr)),
    },
    {
      name: 'table',
      label: 'Insert a table',
      how: 'Tab goes to the next cell, and Enter to the one below',
      icon: 'table',
      rare: true,
      toggle: (chain) => chain.insertTable({ rows: 3, cols: 2 }),
    },
  ];
  const active = $derived(beat >= 0 ? FORMATS.map(({ name }) => editor.isActive(name)) : []);

  const inTable = $derived(beat >= 0 && editor.isActive('table'));

  function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    onpictures([...(input.files ?? [])]);
    input.value = '';
  }
</script>

<div role="group" aria-label="Formatting">
  {#each FORMATS as { name, label, how, icon, rare, toggle }, index (label)}
    {#if (!rare || wide || more) && (!inTable || editor.schema.marks[name])}
      <button
        class="button plain icon small"
        aria-label={label}
        aria-pressed={name === 'divider' || name === 'table' ? undefined : active[index]}
        title="{label} ({how})"
        onmousedown={keepCaret}
        onclick={() => toggle(editor.chain().focus()).run()}
      >
        <Icon name={icon} />
      </button>
    {/if}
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
  {#if !wide && !more}
    <button
      class="button plain icon small"
      aria-label="More formatting"
      title="Strikethrough, divider and table"
      onmousedown={keepCaret}
      onclick={() => ((more = true), editor.view.focus())}
    >
      <Icon name="more" />
    </button>
  {/if}
  {#if inTable}<TableTools {editor} />{/if}
  <input bind:this={picker} type="file" accept="image/*" multiple hidden onchange={pick} />
</div>

<style>
  div {
    display: flex;
    flex: 1 1 auto;
    flex-wrap: wrap;
  }
</style>
