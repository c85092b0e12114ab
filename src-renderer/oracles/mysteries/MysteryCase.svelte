<script lang="ts">
  import { tableCardTitle } from '@shared/captions';
  import { PEEKS, type MysteryCommand, type MysteryView } from '@shared/mysteries';
  import { initialOf } from '@shared/names';
  import { asRead } from '@shared/table';
  import { useCampaign } from '../../campaign/context';
  import CardPicture from '../../deck/CardPicture.svelte';
  import { meaningHere } from '../../deck/meanings.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { toasts } from '../../ui/toasts.svelte';
  import Seal from './Seal.svelte';

  const { mystery }: { mystery: MysteryView } = $props();
  const campaign = useCampaign();
  const group = $props.id();

  const { id, question, clues, opened, peek, whyNoClue } = $derived(mystery);
  const candidates = $derived(
    mystery.candidates.map(({ name, subject, double }, at) => {
      const known = subject ? campaign.subject(subject) : undefined;
      return {
        name: known?.name ?? name,
        card: known?.card,
        double,
        cleared: clues.some((clue) => clue.cleared === at),
      };
    }),
  );
  const shown = $derived([...candidates.entries()].filter(([, { double }]) => !double));
  const left = $derived(shown.filter(([, { cleared }]) => !cleared).length);
  const nameOf = (at: number): string => candidates[at]?.name ?? '';
  let picked: number | undefined = $state();
  const suspect = $derived(picked !== undefined && !candidates[picked]?.cleared ? picked : undefined);
  const NOBODY = 'Choose a candidate first.';

  const send = (command: MysteryCommand): void =>
    void campaign.send({ type: 'oracle', command: { type: 'mystery', command } });

  function accuse(): void {
    if (suspect === undefined) toasts.refuse(NOBODY);
    else send({ type: 'accuse', mystery: id, candidate: suspect });
  }
</script>

<article class="on-paper stack form-scroller" aria-label={question}>
  <header>
    <Seal size={3.4} broken={!!opened || !!peek} />
    <div class="grow">
      <h3 dir="auto">{question}</h3>
      <p class="prose" role="status">
        {#if !opened}
          <span class="hint">
            Sealed. One of these is the truth, and {left}
            {left === 1 ? 'is' : 'are'} left.
          </span>
        {:else if opened.truth === opened.accused}
          It is <b>{nameOf(opened.truth)}</b>, just as you said.
        {:else}
          You accused {nameOf(opened.accused)}, but it is <b>{nameOf(opened.truth)}</b>.
        {/if}
      </p>
    </div>
    {#if campaign.view.seating.behindScreen}
      <button
        class="button small"
        title="Bring it out to the table, with its clues."
        onclick={() => campaign.send({ type: 'secret', command: { type: 'reveal-mystery', mystery: id } })}
      >
        Reveal
      </button>
    {/if}
    <IconButton
      icon="bin"
      label="Delete this mystery"
      onclick={() => send({ type: 'remove', mystery: id })}
    />
  </header>
  {#if peek}<p class="problem"><b>The seal was broken.</b> {PEEKS[peek]}</p>{/if}
  <fieldset aria-label="Candidates">
    {#each shown as [at, { name, card, cleared }] (at)}
      {const truth = $derived(opened?.truth === at)}
      <label
        class={{ out: cleared || (opened && !truth), truth }}
        title={cleared ? 'A clue has cleared this one.' : undefined}
      >
        <input type="radio" name={group} value={at} disabled={cleared || !!opened} bind:group={picked} />
        <span class="face">
          {#if card}
            <CardPicture card={{ id: card, orientation: 'day' }} />
          {:else}
            <span class="card-shape initial" aria-hidden="true">
              {initialOf(name)}
            </span>
          {/if}
        </span>
        <bdi>{name}</bdi>
        {#if cleared || truth}<span class="stamp">{truth ? 'The truth' : 'Cleared'}</span>{/if}
      </label>
    {/each}
  </fieldset>
  {#if clues.length > 0}
    <ol aria-label="Clues">
      {#each clues as { cleared, card }, index (index)}
        <li>
          <button aria-label={tableCardTitle(card)} onclick={() => (campaign.inspected = { card })}>
            <CardPicture card={asRead(card)} small />
          </button>
          <p>
            <span class="prose">It is not <bdi>{nameOf(cleared)}</bdi>.</span>
            <span class="hint">
              {tableCardTitle(card)}: <i>{meaningHere(asRead(card)).keywords.join(' · ')}</i>
            </span>
          </p>
        </li>
      {/each}
    </ol>
  {/if}
  {#if !opened}
    <div class="row end form-foot">
      {#if whyNoClue}<span class="hint grow">{whyNoClue}</span>{/if}
      <button
        class="button"
        aria-disabled={!!whyNoClue}
        title={whyNoClue}
        onclick={() => send({ type: 'clue', mystery: id })}
      >
        Draw a clue
      </button>
      <button
        class="button primary"
        aria-disabled={suspect === undefined}
        title={suspect === undefined ? NOBODY : 'This opens the seal.'}
        onclick={accuse}
      >
        Accuse{suspect === undefined ? '' : ` ${nameOf(suspect)}`}
      </button>
    </div>
  {/if}
</article>

<style>
  article {
    padding: 1rem 1.25rem;
    border-radius: 0.6rem;
    box-shadow: 0 4px 18px #0006;
  }
  header {
    display: flex;
    align-items: start;
    gap: 0.9rem;
  }
  header div {
    min-width: 0;
  }
  h3 {
    font: 600 1.25rem/1.3 var(--title-font);
  }
  fieldset {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.4rem;
  }
  label {
    position: relative;
    display: grid;
    align-content: start;
    gap: 0.35rem;
    width: 6.6rem;
    padding: 0.5rem;
    border-radius: var(--radius);
    font: 1.02rem/1.15 var(--prose-font);
    text-align: center;
    overflow-wrap: anywhere;
  }
  input {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    opacity: 0;
  }
  input:enabled {
    cursor: pointer;
  }
  label:has(:enabled:hover) {
    background: var(--hover);
  }
  label:has(:enabled:checked),
  .truth {
    background: var(--accent-wash);
    box-shadow: inset 0 0 0 1.5px var(--accent);
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }
  .out .face {
    opacity: 0.35;
    filter: grayscale(1);
  }
  .initial {
    display: grid;
    place-items: center;
    outline: 1px solid var(--gold);
    outline-offset: -0.35rem;
    background: radial-gradient(circle at 50% 40%, #2a3272, #11142f);
    color: var(--gold);
    font: 2.4rem var(--title-font);
    text-transform: uppercase;
  }
  .stamp {
    position: absolute;
    top: 6.8rem;
    justify-self: center;
    padding: 0.1rem 0.4rem;
    border: 1.5px solid;
    border-radius: 0.2rem;
    background: var(--raised);
    color: var(--quiet);
    font: 700 0.8rem var(--title-font);
    white-space: nowrap;
    rotate: -9deg;
  }
  .truth .stamp {
    color: var(--accent);
  }
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(16rem, 100%), 1fr));
    gap: 0.6rem;
    padding-top: 0.75rem;
    border-top: 1px solid var(--rule);
  }
  li {
    display: grid;
    grid-template-columns: 2.4rem minmax(0, 1fr);
    align-items: start;
    gap: 0.7rem;
  }
  li button {
    cursor: zoom-in;
  }
  li span {
    display: block;
  }
  @container pages (height < 24rem) {
    article {
      padding: 0.6rem 0.75rem;
    }
    .form-foot .hint {
      font-size: 0.72rem;
      line-height: 1.2;
    }
    label {
      width: 5rem;
    }
    .stamp {
      top: 4.6rem;
    }
  }
</style>
