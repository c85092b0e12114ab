<script lang="ts">
  import type { Snippet } from 'svelte';
  import { tablesAtHand } from '../oracles/tables/actions';
  import { shelfOf } from '../oracles/tables/shelf.svelte';
  import Menu from '../ui/Menu.svelte';
  import type { MenuItem } from '../ui/menu-item';
  import { keyName, perform, type Action } from '../ui/actions';
  import AskForm from '../oracles/AskForm.svelte';
  import type { OracleForm } from './campaign-actions';
  import { useCampaign } from '../campaign/context';
  import Returning from '../oracles/Returning.svelte';
  import SketchForm from '../oracles/generators/SketchForm.svelte';
  import SceneForm from '../oracles/SceneForm.svelte';
  import WheelForm from '../oracles/WheelForm.svelte';

  interface Props {
    actions: Action[];
    form: OracleForm | null;
    panel: Snippet;
  }

  let { actions, form = $bindable(), panel }: Props = $props();
  const campaign = useCampaign();
  const tables = $derived(
    tablesAtHand(campaign).map((table) => ({ label: table.name, run: () => shelfOf(campaign).roll(table) })),
  );
  const asItem = (action: Action): MenuItem => ({
    ...action,
    key: action.key && keyName(action.key),
    run: () => perform(action),
  });
  const others = $derived(actions.filter(({ inMenu }) => inMenu).map(asItem));
  const folded = $derived([
    ...actions.filter(({ inBar }) => inBar).map(asItem),
    ...others,
    ...tables.map((table) => ({ ...table, label: `Roll on ${table.label}` })),
    ...(campaign.view.table.reading ? [{ label: 'Put away', key: 'P', run: putAway }] : []),
  ]);
  const { returning } = $derived(campaign.view.oracle);
  const { sketch } = $derived(campaign.view.generators);
  const close = (): null => (form = null);

  function putAway(): void {
    void campaign.send({ type: 'put-away' });
  }

  function endScene({ currentTarget, detail }: MouseEvent & { currentTarget: HTMLElement }): void {
    // After a click, Enter must not end the next scene too.
    if (detail > 0) currentTarget.blur();
    void campaign.send({ type: 'end-scene' });
  }
</script>

<div class="dock">
  {#if returning.length > 0}<Returning {returning} />{/if}
  <div class="panel form-scroller">{@render panel()}</div>
  {#if form === 'ask'}
    <AskForm onclose={close} />
  {:else if form === 'scene'}
    <SceneForm onclose={close} />
  {:else if form === 'sketch' && sketch}
    {#key sketch.id}<SketchForm {sketch} onclose={close} />{/key}
  {:else if form === 'wheel'}
    <WheelForm onclose={close} />
  {:else}
    <div class={['bar', { crowded: tables.length > 0 }]} role="group" aria-label="Actions">
      <div class="roomy">
        {#each actions.filter(({ inBar }) => inBar) as action, index (action.label)}
          <button
            class={['button', { lead: index === 0 }]}
            aria-disabled={!!action.disabled}
            aria-keyshortcuts={action.key}
            title={action.disabled}
            onclick={() => perform(action)}
          >
            {action.label}{#if action.key}<kbd aria-hidden="true">{keyName(action.key)}</kbd>{/if}
          </button>
        {/each}
        {#if tables.length > 0}<Menu label="Roll on" worded items={tables} />{/if}
        <Menu label="Other oracles" items={others} />
        <span class="gap"></span>
        {#if campaign.view.table.reading}
          <button class="button plain" title="Put the reading away (P)" onclick={putAway}> Put away </button>
        {/if}
      </div>
      <div class="folded"><Menu label="Actions" worded items={folded} /></div>
      <button
        class="button"
        title="End the scene and shuffle (N). To end the session, use ⋯ at the top right."
        onclick={endScene}
      >
        End scene
      </button>
    </div>
  {/if}
</div>

<style>
  .dock {
    display: flex;
    flex-direction: column;
    max-width: 62rem;
    max-height: 62cqh;
    margin: 0 auto;
    border: 1px solid var(--rule);
    border-radius: 0.75rem;
    background: var(--ground);
    box-shadow: 0 4px 18px #0006;
  }
  .panel {
    --padding-below: 0.7rem;
    padding: 0.7rem 0.75rem var(--padding-below);
    overflow: hidden auto;
    border-bottom: 1px solid var(--rule);
  }
  .panel:not(:has(:global(*))) {
    display: none;
  }
  .bar {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
    padding: 0.6rem 0.75rem;
  }
  .roomy {
    display: contents;
  }
  .folded {
    display: none;
  }
  .gap {
    flex: 1;
    margin-left: -0.4rem;
  }
  /* Gold marks the next step, and an open panel has its own. */
  .panel:not(:has(:global(*))) + .bar .lead {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
  }
  .panel:not(:has(:global(*))) + .bar .lead kbd {
    color: inherit;
  }
  @container (width < 44rem) {
    .bar :global(.button) {
      padding-inline: 0.55rem;
    }
  }
  @container (width < 49rem) {
    .crowded {
      gap: 0.3rem;
    }
    .crowded kbd {
      display: none;
    }
  }
  @container (width < 32rem) {
    .bar {
      gap: 0.2rem;
      padding: 0.25rem;
    }
    .bar :global(.button) {
      min-height: 1.6rem;
      padding: 0 0.3rem;
    }
    .bar kbd,
    .gap {
      display: none;
    }
  }
  /* With large text, the bar folds into one line under a panel, and gives way to a long form. */
  @container (height < 24rem) and (width < 32rem) {
    .panel:has(:global(*)) + .bar .roomy {
      display: none;
    }
    .panel:has(:global(*)) + .bar .folded {
      display: flex;
      flex: 1;
    }
  }
  @container (height < 24rem) {
    .dock:has(.panel :global(:is(form.form-foot, form .form-foot))) {
      max-height: 76cqh;
    }
    .panel:has(:global(:is(form.form-foot, form .form-foot))) {
      border: 0;
    }
    .panel:has(:global(:is(form.form-foot, form .form-foot))) + .bar {
      display: none;
    }
  }
  /* Beside the open cast, a form's foot wraps until it would hide the form. */
  @container (height < 24rem) and (width < 22rem) {
    .panel :global(.form-foot) {
      position: static;
    }
  }
</style>
