<script lang="ts">
  import '../editor/written.css';
  import type { CardId } from '@shared/cards';
  import { pictureUrl } from '@shared/pictures';
  import { isBlank } from '@shared/prose';
  import type { Exhibit } from '@shared/stage';
  import Blocks from '../editor/Blocks.svelte';
  import Fitted from './Fitted.svelte';

  interface Props {
    exhibit: Exhibit;
    campaign: string;
    artOf: (card: CardId) => string;
  }

  const { exhibit, campaign, artOf }: Props = $props();
  const { kind, title, picture, card, body } = $derived(exhibit);
  const src = $derived(picture ? pictureUrl(campaign, picture) : card && artOf(card));
  const wordless = $derived(!!src && isBlank(body));
</script>

<section class={[kind, { both: src && !wordless }]} aria-label="On show">
  {#if src}
    <figure>
      <img {src} alt={title || 'A picture'} />
      {#if wordless && title}<figcaption dir="auto">{title}</figcaption>{/if}
    </figure>
  {/if}
  {#if !wordless}
    <div class="leaf on-paper">
      <Fitted least={1.25} most={2.3} centred>
        {#if title}<h2 dir="auto">{kind === 'previously' ? `Previously · ${title}` : title}</h2>{/if}
        <Blocks {body}>
          {#snippet mention({ label })}{label}{/snippet}
          {#snippet figure({ picture, alt })}<img
              class="set-in"
              src={pictureUrl(campaign, picture)}
              {alt}
            />{/snippet}
        </Blocks>
      </Fitted>
    </div>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: 1.2rem;
    height: 100%;
    padding: 1rem 1.3rem;
    background: radial-gradient(ellipse at center, var(--felt), #0e1b21);
  }
  .both {
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  }
  figure {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    margin: 0;
  }
  figure img {
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  figcaption {
    padding-top: 0.5rem;
    color: var(--gold);
    font: 600 1.9rem/1.2 var(--title-font);
    text-align: center;
  }
  .leaf {
    justify-self: center;
    width: min(100%, 62rem);
    padding: 1.5rem 2.2rem;
    border-radius: 0.4rem;
    box-shadow: var(--shadow);
  }
  h2 {
    margin-bottom: 0.4em;
    color: var(--accent);
    font: 600 1.15em/1.2 var(--title-font);
  }
  .leaf :global(.written) {
    font-size: 1em;
    line-height: 1.28;
  }
  .leaf :global(.written h3) {
    color: var(--accent);
    font-size: 1em;
    break-after: avoid;
  }
  .previously :global(.written p) {
    margin-top: 0.1em;
  }
  .set-in {
    max-height: 8em;
  }
</style>
