<script lang="ts">
  import type { Entry } from '@shared/journal';
  import { LIMITS } from '@shared/fields';
  import { useCampaign } from '../campaign/context';

  const { entry, ondone }: { entry: Extract<Entry, { kind: 'scene' }>; ondone: () => void } = $props();
  const campaign = useCampaign();
  const title = $derived(campaign.writer.textOf(entry.id) ?? entry.text);

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    event.preventDefault();
    event.currentTarget.blur();
    ondone();
  }
</script>

{#if entry.scene === 1 && entry.sessionName}<p class="session" dir="auto">{entry.sessionName}</p>{/if}
<h2 class="heading">Session {entry.session} · Scene {entry.scene}</h2>
<textarea
  dir="auto"
  aria-label="Title of scene {entry.scene}"
  placeholder="Name this scene"
  data-typography
  maxlength={LIMITS.line}
  readonly={!!campaign.view.readOnly}
  value={title}
  oninput={(event) => campaign.writer.change(entry.id, event.currentTarget.value)}
  {onkeydown}></textarea>
{#if entry.date || entry.summary}
  <p class="summary" dir="auto">{[entry.date, entry.summary].filter(Boolean).join(' · ')}</p>
{/if}

<style>
  h2 {
    margin-bottom: 0.1rem;
  }
  .session {
    margin-top: 0.4rem;
    color: var(--accent);
    font: 600 1.35rem/1.25 var(--title-font);
  }
  .session + h2 {
    margin-top: 0.4rem;
  }
  .summary {
    color: var(--quiet);
    font: italic 1rem/1.3 var(--prose-font);
  }
  textarea {
    display: block;
    width: calc(100% + 0.8rem);
    margin: 0 -0.4rem;
    padding: 0.1rem 0.4rem;
    border: 0;
    border-radius: 0.3rem;
    background: none;
    font: 600 1.2rem/1.3 var(--title-font);
    resize: none;
    field-sizing: content;
  }
  textarea:focus {
    outline: 1px solid var(--accent);
    outline-offset: 0;
    background: var(--raised);
  }
  textarea::placeholder {
    font-weight: 400;
  }
</style>
