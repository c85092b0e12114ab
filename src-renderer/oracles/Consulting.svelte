<script lang="ts">
  import type { Command } from '@shared/commands';
  import { LIKELIHOOD_DRAWS, LIKELIHOOD_NAMES, LIKELIHOODS, type Likelihood } from '@shared/oracle';
  import { useCampaign } from '../campaign/context';
  import RuleLink from '../rules/RuleLink.svelte';
  import { likelihoodAfter, percent, QUESTION_DRAFT, SCENE_DRAFT } from './asking';
  import { guessKind } from './questions';

  const campaign = useCampaign();
  const { drafts } = campaign;
  const name = $props.id();
  let likelihood: Likelihood = $state('even');
  const { chances, twists } = $derived(campaign.view.oracle);
  const question = $derived(drafts.text(QUESTION_DRAFT) ?? '');
  const expected = $derived(drafts.text(SCENE_DRAFT) ?? '');
  const kind = $derived(guessKind(question));

  async function put(command: Command, draft: string): Promise<void> {
    if (!(await campaign.send(command))) return;
    drafts.set(draft, undefined);
    campaign.page = 'table';
  }

  /** The box follows the campaign, which may refuse. */
  function toggleTwists(event: MouseEvent): void {
    event.preventDefault();
    void campaign.send({ type: 'oracle', command: { type: 'set-twists', on: !twists } });
  }
</script>

<section aria-label="Consult the cards" class="stack">
  <form class="stack" onsubmit={() => put({ type: 'ask', question, kind, likelihood }, QUESTION_DRAFT)}>
    <div class="line">
      <input
        class="field prose"
        aria-label="Question"
        placeholder="Ask the cards: is anyone home?"
        dir="auto"
        bind:value={() => question, (to) => drafts.set(QUESTION_DRAFT, to)}
        onkeydown={(event) => (likelihood = likelihoodAfter(event, likelihood) ?? likelihood)}
      />
      <button class="button primary">Ask</button>
    </div>
    <fieldset
      aria-label="Likelihood"
      disabled={kind === 'open'}
      title={kind === 'open' ? 'An open question takes one card, and has no yes or no.' : undefined}
    >
      {#each LIKELIHOODS as each (each)}
        {const { cards, any } = LIKELIHOOD_DRAWS[each]}
        <label>
          <input type="radio" {name} value={each} bind:group={likelihood} />
          <span class="fan" aria-hidden="true">
            {#each { length: cards }, at (at)}
              <i class={{ night: any === 'night' }} style:--at={at - (cards - 1) / 2}></i>
            {/each}
          </span>
          <span class="name">{LIKELIHOOD_NAMES[each]}</span>
          <b>{chances ? percent(chances[each]) : 'No cards'}</b>
          <span class="fine-print">
            {cards > 1 ? 'Any ' : ''}{any === 'day' ? 'Day is yes' : 'Night is no'}
          </span>
        </label>
      {/each}
    </fieldset>
  </form>
  <div class="row">
    <label class="row twists">
      <input type="checkbox" checked={twists} onclick={toggleTwists} />
      <span class="grow">Answer with “and”, “but” and “someone is involved”</span>
    </label>
    <RuleLink rule="And, but" />
  </div>
  <form
    class="line scene"
    onsubmit={() => put({ type: 'oracle', command: { type: 'test-scene', expected } }, SCENE_DRAFT)}
  >
    <input
      class="field prose"
      aria-label="What you expect"
      placeholder="What do you expect of this scene?"
      dir="auto"
      bind:value={() => expected, (to) => drafts.set(SCENE_DRAFT, to)}
    />
    <button class="button">Test the scene</button>
    <RuleLink rule="Testing a scene" />
  </form>
</section>

<style>
  section {
    gap: 0.55rem;
    padding: 1rem;
    border-radius: 0.75rem;
    background: color-mix(in srgb, var(--ink) 88%, transparent);
    box-shadow: 0 4px 18px #0004;
  }
  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem;
  }
  .line input {
    flex: 1 1 10rem;
    padding-block: 0.15rem;
  }
  .twists {
    cursor: pointer;
  }
  .scene {
    padding-top: 0.8rem;
    border-top: 1px solid var(--rule);
  }
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(6rem, 1fr));
    gap: 0.3rem;
  }
  fieldset:disabled {
    opacity: 0.45;
  }
  fieldset label {
    position: relative;
    display: grid;
    justify-items: center;
    align-content: start;
    padding: 0.75rem 0.2rem 0.55rem;
    border-radius: var(--radius);
    text-align: center;
  }
  fieldset label:hover {
    background: var(--raised);
  }
  fieldset label:has(:checked) {
    background: var(--accent-wash);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  fieldset label:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }
  fieldset input {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
  .name {
    font: 1rem/1.2 var(--prose-font);
  }
  b {
    color: var(--gold);
    font: 600 1.2rem/1.3 var(--title-font);
  }
  .fan {
    display: grid;
    margin-bottom: 0.55rem;
  }
  i {
    display: grid;
    grid-area: 1 / 1;
    place-items: center;
    width: 1.9rem;
    height: 3.2rem;
    border: 1px solid var(--gold);
    border-radius: 0.2rem;
    background: radial-gradient(circle at 50% 40%, #2a3272, #11142f);
    box-shadow: -1px 1px 3px #0008;
    rotate: calc(var(--at) * 17deg);
    transform-origin: 50% 125%;
  }
  /* A sun, or a crescent moon. */
  i::before {
    content: '';
    width: 0.6rem;
    height: 0.6rem;
    border-radius: 50%;
    outline: 2px dotted var(--gold);
    outline-offset: 2px;
    background: var(--gold);
  }
  .night::before {
    width: 0.9rem;
    height: 0.9rem;
    outline: 0;
    background: none;
    box-shadow: inset -0.22rem -0.1rem 0 var(--paper);
  }
</style>
