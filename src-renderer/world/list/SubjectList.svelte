<script lang="ts">
  import { onMount } from 'svelte';
  import { SvelteMap } from 'svelte/reactivity';
  import { lastSeenIn } from '@shared/appearances';
  import { findSubjects, type Subject } from '@shared/subjects';
  import { figure } from '@shared/words';
  import { useCampaign } from '../../campaign/context';
  import { liveScenes } from '../../campaign/story-scenes';
  import IconButton from '../../ui/IconButton.svelte';
  import { foundAs } from '../words';
  import { groupsOf } from './groups';
  import SubjectRow from './SubjectRow.svelte';

  /** Years of names must not push the other groups out of reach, or slow the page. */
  const AT_FIRST = 8;
  const AT_A_TIME = 50;
  const SCREENFUL = 16;

  const campaign = useCampaign();
  let typed = $state('');
  let list: HTMLElement | undefined = $state();
  let field: HTMLElement | undefined = $state();
  const limits = new SvelteMap<string, number>();
  const finding = $derived(typed.trim() !== '');
  const found = $derived(finding ? findSubjects(typed, campaign.subjects) : []);
  /** The page is painted with a screenful. The rows below it, and every scene's cast, follow when there is time. */
  let room = $state(SCREENFUL);
  const scenes = liveScenes(campaign, () => room > SCREENFUL);
  const seen = $derived(lastSeenIn(scenes.current ?? []));
  onMount(() => {
    requestAnimationFrame(() => requestIdleCallback(() => (room = Infinity), { timeout: 300 }));
  });

  const grouped = $derived(finding ? [{ title: 'Found', members: found }] : groupsOf(campaign.subjects));
  const groups = $derived.by(() => {
    const { chosen } = campaign;
    let left = room;
    return grouped.map(({ title, members }) => {
      const limit = limits.get(title) ?? (finding ? 3 * AT_FIRST : AT_FIRST);
      const wanted = members.filter((each, at) => at < limit || each === chosen);
      const shown = wanted.slice(0, Math.max(left, 0));
      left -= shown.length;
      return { title, shown, limit, more: members.length - wanted.length };
    });
  });
  const stop: Subject | undefined = $derived.by(() => {
    const rows = groups.flatMap(({ shown }) => shown);
    return rows.find((each) => each === campaign.chosen) ?? rows[0];
  });

  function onkeydown(event: KeyboardEvent): void {
    const rows = [field, ...(list?.querySelectorAll<HTMLElement>('button') ?? [])];
    const at = rows.findIndex((row) => row === event.target);
    const ends: Record<string, number> = at > 0 ? { Home: 1, End: rows.length - 1 } : {};
    const next = rows[{ ArrowDown: at + 1, ArrowUp: at - 1, ...ends }[event.key] ?? -1];
    if (at < 0 || !next) return;
    event.preventDefault();
    next.focus();
  }

  function onfieldkey(event: KeyboardEvent): void {
    if (event.key === 'Enter' && found[0]) campaign.world.choose(found[0].id);
    else if (event.key === 'Escape' && typed) typed = '';
    else return;
    event.preventDefault();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<nav aria-label="People, places and threads" {onkeydown}>
  <div class="top split">
    <input
      bind:this={field}
      class="field"
      type="search"
      dir="auto"
      aria-label="Find anyone or anything"
      placeholder="Find a name"
      bind:value={typed}
      onkeydown={onfieldkey}
    />
    {#if !campaign.view.readOnly}
      <IconButton icon="plus" label="Add to the story" onclick={() => (campaign.adding = 'person')} />
    {/if}
  </div>
  <p class={['hint', { unseen: found.length > 0 || !finding }]} aria-live="polite">
    {#if finding}{found.length > 0
        ? `${figure(found.length)} found`
        : 'Nobody and nothing goes by that name.'}{/if}
  </p>
  <div bind:this={list}>
    {#each groups.filter(({ shown }) => shown.length > 0) as { title, shown, limit, more } (title)}
      <h2 class="heading">{title}</h2>
      <ul aria-label={title}>
        {#each shown as subject (subject.id)}
          <li>
            <SubjectRow
              {subject}
              written={seen.get(subject.id)}
              stop={subject === stop}
              detail={finding ? foundAs(subject, typed) : undefined}
            />
          </li>
        {/each}
      </ul>
      {#if more > 0}
        <button class="button plain small" tabindex="-1" onclick={() => limits.set(title, limit + AT_A_TIME)}>
          {more > AT_A_TIME ? `Show ${AT_A_TIME} of ${figure(more)} more` : `Show ${more} more`}
        </button>
      {/if}
    {/each}
  </div>
  {#if campaign.subjects.length === 0}
    <p class="hint">
      People, places and threads gather here as you play. Type @ and a name in the journal, or add one with +.
    </p>
  {/if}
</nav>

<style>
  .top {
    position: sticky;
    top: calc(-1 * var(--inset));
    z-index: 1;
    gap: 0.2rem;
    margin: calc(-1 * var(--inset));
    margin-bottom: 0;
    padding: var(--inset) 0.4rem 0.3rem var(--inset);
    background: var(--ground);
  }
  .heading {
    margin: 0.85rem 0 0.35rem;
  }
  p {
    margin-top: 0.6rem;
  }
</style>
