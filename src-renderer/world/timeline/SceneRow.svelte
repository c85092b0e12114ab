<script lang="ts">
  import type { SceneCast } from '@shared/appearances';
  import { LIMITS } from '@shared/fields';
  import { isTangible } from '@shared/subjects';
  import { useCampaign } from '../../campaign/context';
  import Mention from '../../campaign/Mention.svelte';
  import InPlace from './InPlace.svelte';
  import Lanes from './Lanes.svelte';
  import { MOST_LANES, turnAt, type Strand } from './strands';

  interface Props {
    scene: SceneCast;
    /** Its place among all the scenes. */
    at: number;
    opensSession: boolean;
    last: boolean;
    strands: Strand[];
    onkeydown: (event: KeyboardEvent) => void;
  }

  const MOST_NAMES = 6;

  const { scene, at, opensSession, last, strands, onkeydown }: Props = $props();
  const campaign = useCampaign();
  const { entry, order, session, title } = $derived(scene);
  const name = $derived(`session ${session}, scene ${scene.scene}`);
  const cast = $derived(
    scene.subjects.flatMap((id) => campaign.subject(id) ?? []).filter(({ kind }) => isTangible(kind)),
  );
  const turns = $derived(
    strands.flatMap((strand) => (turnAt(strand, at) ? { strand, turn: turnAt(strand, at) } : [])),
  );
  const running = $derived(
    strands.filter((each) => each.lane !== null && each.from < at && at <= each.to && !turnAt(each, at)),
  );

  const describing = (detail: 'summary' | 'date' | 'sessionName', of: string) => (text: string) =>
    campaign.revisions.revise([{ type: 'describe', entry: of, [detail]: text }], { typing: true });
  const titling = (of: string) => (text: string) =>
    campaign.revisions.revise([{ type: 'write', entry: of, text }], { typing: true });
</script>

{#if opensSession}
  <div class="band">
    <Lanes {strands} {at} between />
    <div class="session">
      <h3>Session {session}</h3>
      <div class="grow">
        <InPlace
          value={scene.sessionName ?? ''}
          label="Name of session {session}"
          placeholder="Name this session"
          limit={LIMITS.name}
          onsave={describing('sessionName', entry)}
        />
      </div>
    </div>
  </div>
{/if}
<div class="band">
  <Lanes {strands} {at} />
  <button
    class={['number', { last }]}
    data-scene={entry}
    aria-label="Read {name}{title && `: ${title}`}"
    aria-current={last ? 'step' : undefined}
    title="Read this scene"
    onclick={() => campaign.journal.seek(entry, order)}
    {onkeydown}
  >
    {scene.scene}
  </button>
  <div class={['scene', { last }]}>
    <div class="head">
      <div class="name">
        <InPlace
          value={title}
          label="Title of {name}"
          placeholder="Untitled scene"
          limit={LIMITS.line}
          onsave={titling(entry)}
        />
      </div>
      <div class="date spare">
        <InPlace
          value={scene.date ?? ''}
          label="Story date of {name}"
          placeholder="Story date"
          limit={LIMITS.name}
          onsave={describing('date', entry)}
        />
      </div>
    </div>
    <div class="summary spare">
      <InPlace
        value={scene.summary ?? ''}
        label="Summary of {name}"
        placeholder="Sum it up in a line"
        limit={LIMITS.line}
        onsave={describing('summary', entry)}
      />
    </div>
    {#if cast.length > 0}
      <p class="row cast">
        {#each cast.slice(0, MOST_NAMES) as { id, name: label } (id)}<Mention {id} {label} />{/each}
        {#if cast.length > MOST_NAMES}<span>and {cast.length - MOST_NAMES} more</span>{/if}
      </p>
    {/if}
    {#if turns.length + running.length > 0}
      <ul class="row turns" aria-label="Threads">
        {#each turns.slice(0, MOST_LANES) as { strand: { thread, lane }, turn } (thread.id)}
          <li data-lane={lane}><Mention id={thread.id} label={thread.name} /> {turn}</li>
        {/each}
        {#if turns.length > MOST_LANES}<li>and {turns.length - MOST_LANES} more</li>{/if}
        {#each running as { thread } (thread.id)}<li class="unseen">{thread.name} runs on</li>{/each}
      </ul>
    {/if}
    {#if scene.leftOut}<p class="cast">Left out of the book</p>{/if}
  </div>
</div>

<style>
  .band {
    display: flex;
    gap: 0.6rem;
    max-width: 52rem;
    margin-inline: auto;
    padding-inline: 1rem;
  }
  .session {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.5rem;
    min-width: 0;
    margin: 1rem 0 0.3rem;
    padding-bottom: 0.25rem;
    border-bottom: 1px solid var(--rule);
    font: 500 1.15rem/1.3 var(--title-font);
  }
  h3 {
    color: var(--accent);
    font: inherit;
  }
  .number {
    flex: none;
    min-width: 1.7rem;
    height: 1.7rem;
    margin-top: 0.45rem;
    padding-inline: 0.3rem;
    border: 1px solid var(--edge);
    border-radius: 1rem;
    color: var(--quiet);
    font-size: 0.78rem;
  }
  .number:hover {
    border-color: var(--accent);
    color: var(--text);
  }
  .number.last {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
  }
  .scene {
    position: relative;
    flex: 1;
    min-width: 0;
    padding: 0.4rem 0 0.7rem;
  }
  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
  }
  .name {
    flex: 3 1 10rem;
    font: 500 1.25rem/1.3 var(--prose-font);
  }
  .date {
    flex: 1 1 8rem;
    color: var(--accent);
    font-size: 0.78rem;
    text-align: end;
  }
  .summary {
    font: 1.08rem/1.3 var(--prose-font);
  }
  /* Hundreds of empty boxes would hide what has been filled in. */
  .scene:not(.last, :hover, :focus-within) .spare :global(::placeholder) {
    opacity: 0;
  }
  .summary :global(::placeholder),
  .session :global(::placeholder) {
    font: italic 1.05rem var(--prose-font);
  }
  .cast,
  .turns {
    gap: 0.1rem 0.8rem;
    margin: 0.15rem 0.35rem 0;
    color: var(--quiet);
    font-size: 0.78rem;
  }
  .cast :global(.mention:not(.unrevealed)) {
    color: inherit;
  }
  .cast :global(.mention),
  .turns :global(.mention) {
    min-height: 1.5rem;
  }
  .turns :global(.mention) {
    color: var(--strand, var(--text));
    font-weight: 550;
    text-decoration: none;
  }
</style>
