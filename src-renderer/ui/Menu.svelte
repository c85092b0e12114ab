<script lang="ts">
  import { DropdownMenu } from 'bits-ui';
  import { keyOf } from '@shared/shortcuts';
  import { keyName } from './actions';
  import Icon from './Icon.svelte';
  import type { MenuItem } from './menu-item';

  interface Props {
    label: string;
    /** Shows the label on the button, in place of three dots. */
    worded?: boolean;
    /** Shown in place of the label, which says more. */
    text?: string;
    small?: boolean;
    open?: boolean;
    items: MenuItem[];
  }

  let {
    label,
    worded = false,
    text = label,
    small = false,
    open = $bindable(false),
    items,
  }: Props = $props();
  let trigger: HTMLElement | null = $state(null);
  let chosen: MenuItem | null = null;

  /** An item runs once the menu has given up the focus, so that what it opens can keep it. */
  function afterClosing(event: Event): void {
    const item = chosen;
    chosen = null;
    if (!item) return;
    event.preventDefault();
    trigger?.focus();
    void item.run();
  }

  /** The single keys do nothing elsewhere while a menu is open, so those that it shows work here. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || !/^\S$/.test(keyOf(event))) return;
    const item = items.find(({ key, disabled }) => key === keyName(keyOf(event)) && !disabled);
    if (!item) return;
    event.preventDefault();
    [chosen, open] = [item, false];
  }
</script>

<DropdownMenu.Root bind:open>
  <DropdownMenu.Trigger
    bind:ref={trigger}
    class={['button', { 'plain icon': !worded, small }]}
    aria-label={label}
    title={worded ? undefined : label}
  >
    {#if worded}{text}<Icon name="down" />{:else}<Icon name="more" />{/if}
  </DropdownMenu.Trigger>
  <DropdownMenu.Portal>
    <DropdownMenu.Content
      class="menu"
      align="end"
      sideOffset={4}
      collisionPadding={8}
      preventScroll={false}
      onCloseAutoFocus={afterClosing}
      {onkeydown}
    >
      {#snippet child({ wrapperProps, props })}
        <section {...wrapperProps} aria-label="Open menu">
          <div {...props}>
            {#each items as item, index (index)}
              {#if item.divided}<DropdownMenu.Separator class="divider" />{/if}
              <DropdownMenu.Item disabled={!!item.disabled} onSelect={() => (chosen = item)}>
                <span>
                  {item.label}{#if item.disabled}<small
                      class={{ unseen: item.disabled === items[index - 1]?.disabled }}
                    >
                      {item.disabled}
                    </small>{/if}
                </span>
                {#if item.key}<kbd aria-hidden="true">{item.key}</kbd>{/if}
              </DropdownMenu.Item>
            {/each}
          </div>
        </section>
      {/snippet}
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>

<style>
  :global(.menu[role='menu']) {
    /* Above the toasts, which on a phone would cover its items. */
    z-index: 40;
    min-width: 11rem;
    max-width: 24rem;
    max-height: var(--bits-floating-available-height);
    padding: 0.3rem;
    overflow-y: auto;
    border: 1px solid var(--edge);
    border-radius: 0.6rem;
    background: var(--raised);
    box-shadow: var(--shadow);
    outline: none;
  }
  :global(.menu [role='menuitem']) {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 1.5rem;
    padding: 0.4rem 0.6rem;
    border-radius: 0.35rem;
    outline: none;
    cursor: pointer;
  }
  :global(.menu [data-highlighted]) {
    background: var(--hover);
    box-shadow: inset 2px 0 var(--accent);
  }
  :global(.menu [role='menuitem'][data-disabled]) {
    color: color-mix(in srgb, var(--quiet) 65%, transparent);
    cursor: default;
  }
  :global(.menu .divider) {
    margin: 0.25rem 0.6rem;
    border-top: 1px solid var(--rule);
  }
  small {
    display: block;
    color: var(--quiet);
  }
</style>
