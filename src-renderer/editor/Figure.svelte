<script lang="ts">
  import { mount, unmount } from 'svelte';
  import { LIMITS } from '@shared/fields';
  import Icon from '../ui/Icon.svelte';
  import LargePicture from './LargePicture.svelte';

  interface Props {
    src: string;
    caption: string;
    /** Given in an editor, where the caption can be typed and a click on the picture selects it. */
    oncaption?: (caption: string) => void;
    /** The caption is finished. */
    onleave?: () => void;
  }

  const { src, caption, oncaption, onleave }: Props = $props();

  /** Mounted apart, because a passage closes its editor as soon as the dialog takes the focus. */
  function openLarge(event: Event): void {
    event.stopPropagation();
    const large = mount(LargePicture, {
      target: document.body,
      props: { src, caption, onclose: () => void unmount(large) },
    });
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    event.preventDefault();
    event.stopPropagation();
    onleave?.();
  }
</script>

<figure>
  <div class={['frame', { read: !oncaption }]}>
    <img {src} alt={caption} ondblclick={openLarge} />
    <button aria-label="Open the picture large" title="Open large" onclick={openLarge}>
      <span><Icon name="enlarge" /></span>
    </button>
  </div>
  {#if oncaption}
    <figcaption>
      <textarea
        aria-label="Caption"
        data-typography
        placeholder="Add a caption"
        dir="auto"
        rows="1"
        maxlength={LIMITS.line}
        value={caption}
        oninput={({ currentTarget }) => oncaption(currentTarget.value.replace(/\n/g, ' '))}
        {onkeydown}></textarea>
    </figcaption>
  {:else if caption}
    <figcaption dir="auto">{caption}</figcaption>
  {/if}
</figure>

<style>
  figure {
    margin-inline: 0;
    margin-bottom: 0;
    white-space: normal;
  }
  .frame {
    position: relative;
    width: fit-content;
    margin-inline: auto;
  }
  button {
    position: absolute;
    top: 0;
    right: 0;
    display: flex;
    align-items: start;
    justify-content: end;
    padding: 0.4rem;
    font-size: 0.85rem;
    cursor: zoom-in;
  }
  .read button {
    inset: 0;
  }
  span {
    display: flex;
    padding: 0.3rem;
    border-radius: 0.35rem;
    background: #12141dcc;
    color: #f3ead6;
    opacity: 0;
  }
  .frame:hover span,
  button:focus-visible span {
    opacity: 1;
  }
  figcaption {
    position: relative;
    margin-top: 0.25rem;
    color: var(--quiet);
    font-size: 0.9em;
    font-style: italic;
    text-align: center;
  }
  textarea {
    display: block;
    width: 100%;
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    text-align: inherit;
    resize: none;
    field-sizing: content;
  }
</style>
