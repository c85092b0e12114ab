<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Block, Inline, Prose } from '@shared/prose';

  interface Props {
    body: Prose;
    mention: Snippet<[Extract<Inline, { type: 'mention' }>['attrs']]>;
    figure: Snippet<[Extract<Block, { type: 'picture' }>['attrs']]>;
  }

  /** Prose to be read. What needs a campaign is left to the caller. */
  const { body, mention, figure }: Props = $props();
  const has = (inline: Inline, mark: string): boolean =>
    'marks' in inline && !!inline.marks?.some(({ type }) => type === mark);
</script>

<!-- White space counts in prose, so these are kept from being laid out. -->
<!-- prettier-ignore -->
{#snippet plain(inline: Inline)}{#if inline.type === 'text'}{inline.text}{:else if inline.type === 'mention'}{@render mention(inline.attrs)}{:else}<br />{/if}{/snippet}
<!-- prettier-ignore -->
{#snippet struck(inline: Inline)}{#if has(inline, 'strike')}<s>{@render plain(inline)}</s>{:else}{@render plain(inline)}{/if}{/snippet}
<!-- prettier-ignore -->
{#snippet slanted(inline: Inline)}{#if has(inline, 'italic')}<em>{@render struck(inline)}</em>{:else}{@render struck(inline)}{/if}{/snippet}
<!-- prettier-ignore -->
{#snippet inlines(content?: Inline[])}{#each content ?? [] as inline, index (index)}{#if has(inline, 'bold')}<strong>{@render slanted(inline)}</strong>{:else}{@render slanted(inline)}{/if}{:else}<br />{/each}{/snippet}

{#snippet blocks(prose: Prose)}
  {#each prose as block, index (index)}
    {#if block.type === 'paragraph'}
      <p dir="auto">{@render inlines(block.content)}</p>
    {:else if block.type === 'heading'}
      <h3 dir="auto" class={{ minor: block.attrs.level === 2 }}>{@render inlines(block.content)}</h3>
    {:else if block.type === 'blockquote'}
      <blockquote>{@render blocks(block.content)}</blockquote>
    {:else if block.type === 'picture'}
      {@render figure(block.attrs)}
    {:else if block.type === 'divider'}
      <hr />
    {:else if block.type === 'table'}
      <div class="table">
        <table>
          <tbody>
            {#each block.content as row, down (down)}
              <tr>
                {#each row.content as cell, across (across)}
                  <svelte:element this={cell.type === 'tableHeader' ? 'th' : 'td'}>
                    {@render blocks(cell.content)}
                  </svelte:element>
                {/each}
              </tr>
            {/each}
          </tbody>
        </table>
      </div>
    {:else}
      <svelte:element
        this={block.type === 'bulletList' ? 'ul' : 'ol'}
        start={'attrs' in block ? block.attrs.start : undefined}
      >
        {#each block.content as item, at (at)}<li>{@render blocks(item.content)}</li>{/each}
      </svelte:element>
    {/if}
  {/each}
{/snippet}

<div class="written prose">{@render blocks(body)}</div>
