<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';
  import CardEntry from './CardEntry.svelte';
  import DiceEntry from './DiceEntry.svelte';
  import type { Entering } from '../campaign/entering.svelte';

  const { entering, asked }: { entering: Entering; asked: NonNullable<Entering['asked']> } = $props();
  const { wanted } = $derived(asked);
</script>

{#snippet ways()}
  {#if wanted.at > 0}
    <button type="button" class="button plain" onclick={() => entering.answer('back')}>Back one</button>
  {/if}
  <button type="button" class="button" onclick={() => entering.answer('app')}>
    Let Wheelhouse {wanted.kind === 'card' ? 'draw it' : 'roll'}
  </button>
{/snippet}

<Dialog
  title={wanted.kind === 'card' ? 'Draw a card' : 'Roll the dice'}
  width={wanted.kind === 'card' ? 46 : 36}
  onclose={() => entering.answer(null)}
>
  <p class="prose purpose" role="status" dir="auto">{wanted.purpose}</p>
  {#if wanted.kind === 'card'}
    <CardEntry {...asked} {wanted} answer={(answer) => entering.answer(answer)} {ways} />
  {:else}
    {#if wanted.about}<p class="hint about" dir="auto">{wanted.about}</p>{/if}
    {#key wanted}<DiceEntry
        dice={wanted.dice}
        next={wanted.next}
        answer={(handfuls) => entering.answer(handfuls.map((faces) => ({ faces })))}
        {ways}
      />{/key}
  {/if}
</Dialog>

<style>
  .purpose {
    margin-bottom: 0.7rem;
    font-size: 1.25rem;
  }
  .about {
    margin: -0.6rem 0 0.7rem;
  }
</style>
