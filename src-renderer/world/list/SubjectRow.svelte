<script lang="ts">
  import { isTangible, type Moment, type Subject } from '@shared/subjects';
  import { useCampaign } from '../../campaign/context';
  import Icon from '../../ui/Icon.svelte';
  import Likeness from '../Likeness.svelte';
  import { standingOf } from '../words';

  interface Props {
    subject: Subject;
    /** The last scene whose words or results name it. */
    written?: Moment;
    /** In place of its own line. */
    detail?: string;
    /** The one row that Tab stops at. The arrow keys reach the rest. */
    stop: boolean;
  }

  const { subject, written, detail, stop }: Props = $props();
  const campaign = useCampaign();
  const { id, name, kind, about, presence, segments, filled, status } = $derived(subject);
  const lastSeen = $derived(written ?? subject.lastSeen);
  const line = $derived.by(() => {
    if (
      kind === 'person' &&
      presence === 'elsewhere' &&
      lastSeen &&
      lastSeen.session < campaign.revisions.place.session
    )
      return `last seen in session ${lastSeen.session}`;
    return standingOf(subject) || about;
  });
</script>

<button
  class="list-button"
  data-subject={id}
  tabindex={stop ? 0 : -1}
  aria-current={campaign.chosen?.id === id}
  onclick={() => campaign.world.choose(id)}
>
  {#if isTangible(kind) || subject.card || subject.picture}<span class="likeness">
      <Likeness {subject} small />
    </span>{/if}
  <span class="words">
    <span class="name">
      <bdi>{name}</bdi>
      {#if subject.secret}<span class="secret-mark">
          <Icon name="lock" /><span class="unseen">secret</span>
        </span>{/if}
      {#if segments > 0 && status === 'open'}
        <span class="pips" role="img" aria-label="{filled} of {segments}">
          {#each { length: segments }, index}<i class={{ filled: index < filled }}></i>{/each}
        </span>
      {/if}
    </span>
    {#if detail ?? line}<span class="fine-print truncated" dir="auto">{detail ?? line}</span>{/if}
  </span>
</button>

<style>
  button {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.6rem;
    padding: 0.3rem 0.5rem;
    border-radius: var(--radius);
    outline-offset: -2px;
    scroll-margin-top: 4.5rem;
  }
  [aria-current='true'] {
    background: var(--hover);
    box-shadow: inset 2px 0 var(--accent);
  }
  .likeness {
    flex: 0 0 1.4rem;
  }
  .words {
    display: grid;
    min-width: 0;
  }
  .name {
    font: 1.08rem/1.2 var(--prose-font);
    overflow-wrap: anywhere;
  }
  .secret-mark {
    font-size: 0.7rem;
  }
  .pips {
    display: inline-flex;
    gap: 0.1rem;
    margin-left: 0.25rem;
  }
  i {
    width: 0.5rem;
    height: 0.5rem;
    border: 1px solid var(--accent);
    border-radius: 50%;
  }
  .filled {
    background: var(--accent);
  }
</style>
