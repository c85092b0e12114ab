<script lang="ts">
  import { ELEMENT_NAMES, ELEMENTS } from '@shared/cards';
  import { propertyNames } from '@shared/fortunes-wheel/sheets';
  import type { EdgeView, SpellView } from '@shared/fortunes-wheel/views';
  import { itemMenu } from '../menus';
  import { useUiState } from '../ui-state.svelte';
  import { figureText, FORM_CHOICES } from '../words';
  import Tile from './Tile.svelte';

  /** In the column, an edge shows only its Power and whatever is worn. */
  const { item, whole }: { item: EdgeView | SpellView; whole: boolean } = $props();
  const ui = useUiState();

  const brief = $derived(!whole && item.kind === 'edge');
  const facts = $derived(
    [
      ...ELEMENTS.map((element) => {
        const { now, full } = item.properties[element];
        const matters = !brief || element === 'fire' || now < full;
        return full > 0 && matters && figureText(propertyNames(item)[element], now, full);
      }),
      item.kind === 'edge' && item.broken && 'broken',
      item.fixes.length > 0 && `${item.kind === 'edge' && item.fleeting ? 'fades' : 'wears'} unless fixed`,
      item.owner === null && 'in the scene',
    ].filter(Boolean),
  );
</script>

<Tile name={item.name} menu={itemMenu(ui, item)}>
  {#snippet heading()}
    {item.name}
    {#if brief}<span class="hint">{facts.join(' · ')}</span>{/if}
  {/snippet}
  {#if item.kind === 'spell' && item.effect}<p class="effect" dir="auto">{item.effect}</p>{/if}
  {#if !brief}<p class="hint">{facts.join(' · ')}</p>{/if}
  {#if item.kind === 'spell'}
    {const { id, owner, form, master, target } = $derived(item)}
    <div class="row">
      <p class="hint kept">
        {ELEMENT_NAMES[master]} against {ELEMENT_NAMES[target]}, {FORM_CHOICES.find(
          ({ value }) => value === form,
        )?.label.toLowerCase()}
      </p>
      {#if owner}
        <button class="button small" onclick={() => ui.prepare({ type: 'cast', spell: id }, owner)}>
          Cast
        </button>
      {/if}
    </div>
  {/if}
</Tile>

<style>
  .hint {
    font-size: 0.78rem;
  }
  .effect {
    font: italic 1rem/1.2 var(--prose-font);
  }
  .kept {
    flex: 1;
  }
</style>
