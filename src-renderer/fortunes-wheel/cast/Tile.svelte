<script lang="ts">
  import type { Snippet } from 'svelte';
  import Menu from '../../ui/Menu.svelte';
  import type { MenuItem } from '../../ui/menu-item';

  interface Props {
    name: string;
    menu: MenuItem[];
    chosen?: boolean;
    /** Stands in for the plain name. */
    heading?: Snippet;
    children?: Snippet;
  }

  const { name, menu, chosen = false, heading, children }: Props = $props();
</script>

<div class={['tile', { chosen }]} role="group" aria-label={name}>
  <div class="top">
    <div class="name" dir="auto">
      {#if heading}{@render heading()}{:else}{name}{/if}
    </div>
    <Menu label="More for {name}" small items={menu} />
  </div>
  {@render children?.()}
</div>

<style>
  .tile {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
    align-content: start;
    padding: 0.35rem 0.7rem 0.4rem;
    overflow-wrap: anywhere;
  }
  .top {
    display: flex;
    align-items: center;
    margin-right: -0.35rem;
  }
  .name {
    flex: 1;
    min-width: 0;
  }
</style>
