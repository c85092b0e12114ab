<script lang="ts">
  import type { Signal } from '@shared/channels';
  import { shortcutFor } from '@shared/shortcuts';
  import { exporting } from '../exports/exporting.svelte';
  import Exports from '../exports/Exports.svelte';
  import { invoke } from '../campaign/ipc';
  import Library from '../library/Library.svelte';
  import NewCampaign from '../library/NewCampaign.svelte';
  import { preferences, stepTextScale, theme } from '../local/preferences.svelte';
  import { navigation } from '../campaign/navigation.svelte';
  import CampaignScreen from './CampaignScreen.svelte';
  import { isTyping } from '../ui/actions';
  import { SYSTEM } from '../ui/keys';
  import { undoOrRedoText } from '../ui/text-history';
  import { isSafekeeping, SAFEKEEPING_SIGNALS } from '../safekeeping/actions';
  import SafekeepingDialogs from '../safekeeping/SafekeepingDialogs.svelte';
  import Curtain from '../seats/Curtain.svelte';
  import PhoneDialogs from '../seats/phones/PhoneDialogs.svelte';
  import { phones } from '../seats/phones/phones.svelte';
  import About from '../settings/About.svelte';
  import Settings from '../settings/Settings.svelte';
  import ToastStack from '../ui/ToastStack.svelte';

  function undoOrRedo(kind: 'undo' | 'redo'): void {
    const box = document.activeElement;
    // A box that took the focus unasked must not swallow the undo of play.
    const idle = box instanceof HTMLInputElement && box.value === '' && 'undoesPlay' in box.dataset;
    if (isTyping(box) && !idle) undoOrRedoText(box, kind);
    else void navigation.campaign?.undo.last(kind);
  }

  async function getReadyToClose(): Promise<void> {
    // The window gives up on a silent page, and large pictures can take longer than it would wait.
    const asking = setInterval(
      () => navigation.campaign?.jobs.busy && invoke('window:still-saving', {}),
      1000,
    );
    const saved = await navigation.settle().finally(() => clearInterval(asking));
    await invoke('window:ready-to-close', { saved });
  }

  async function obey(signal: Signal): Promise<void> {
    if (signal === 'closing') await getReadyToClose();
    else if (isSafekeeping(signal)) await SAFEKEEPING_SIGNALS[signal]();
    else if (signal === 'phones') await phones.refresh();
    else if (signal === 'elsewhere') await navigation.campaign?.catchUp();
    else if (signal === 'library') await navigation.toLibrary();
    else if (signal === 'export') await exporting.show();
    else if (signal === 'undo' || signal === 'redo') undoOrRedo(signal);
    else if (signal === 'larger' || signal === 'smaller') stepTextScale(signal === 'larger' ? 1 : -1);
    else if (navigation.campaign || !['palette', 'search', 'replace', 'shortcuts'].includes(signal))
      navigation.dialog = signal;
  }

  function onkeydown(event: KeyboardEvent): void {
    const name = shortcutFor(event, SYSTEM);
    if (!name || name === 'save' || event.defaultPrevented) return;
    event.preventDefault();
    // A key that is held down must not run back through the game.
    const undoing = name === 'undo' || name === 'redo';
    if (!(undoing && event.repeat && !isTyping(document.activeElement))) void obey(name);
  }

  $effect(() => window.wheelhouse.onSignal((signal) => void obey(signal)));

  $effect(() => {
    const root = document.documentElement;
    root.dataset.theme = theme();
    root.dataset.motion = preferences.reduceMotion ? 'reduced' : 'full';
    root.style.fontSize = `${preferences.textScale}%`;
    document.title = navigation.campaign ? `${navigation.campaign.view.name} · Wheelhouse` : 'Wheelhouse';
  });

  const close = (): null => (navigation.dialog = null);
</script>

<!-- No form loads a page, so the browser's own submit is stopped once, here. -->
<svelte:window {onkeydown} onsubmit={(event) => event.preventDefault()} />

{#if !navigation.campaign}
  <Library />
{:else if navigation.curtain}
  <Curtain campaign={navigation.campaign} from={navigation.lastSeat} />
{:else}
  {#key navigation.campaign}<CampaignScreen campaign={navigation.campaign} />{/key}
{/if}

{#if navigation.dialog === 'new-campaign'}
  <NewCampaign onclose={close} />
{:else if navigation.dialog === 'settings'}
  <Settings campaign={navigation.campaign} onclose={close} />
{:else if navigation.dialog === 'about'}
  <About onclose={close} />
{/if}

{#if navigation.campaign}<PhoneDialogs campaign={navigation.campaign} />{/if}
<Exports campaign={navigation.campaign} />
<SafekeepingDialogs />
<ToastStack atFoot={navigation.campaign?.atTable === false && !navigation.curtain} />
