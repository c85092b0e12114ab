import type { ExportChoices, Progress } from '@shared/exports';
import { invoke, request } from '../campaign/ipc';
import { navigation } from '../campaign/navigation.svelte';
import { toasts } from '../ui/toasts.svelte';

const ASK_EVERY_MS = 200;

/** The export in progress. It outlives its dialog, and even its campaign's screen. */
class Exporting {
  open = $state(false);
  busy = $state(false);
  /** Null until the player has chosen where it goes. */
  progress: Progress | null = $state.raw(null);

  async show(): Promise<void> {
    if (!navigation.campaign) return;
    await navigation.settle();
    this.open = true;
  }

  /** `leftOut` says why some of the writing on screen will not be in it. */
  async run(campaign: string, choices: ExportChoices, leftOut: string | null): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    const asking = setInterval(() => void this.ask(), ASK_EVERY_MS);
    const exported = await request('export:run', { campaign, choices });
    clearInterval(asking);
    this.busy = false;
    this.progress = null;
    if (!exported) return;
    this.open = false;
    const what = choices.detail === 'sheets' ? 'The sheets are' : 'The journal is';
    toasts.clearRefusals();
    toasts.tell(`${what} exported to ${exported.path}${leftOut ? ', without some of your writing.' : ''}`, {
      label: 'Show in folder',
      run: () => invoke('export:reveal', {}),
    });
    const warnings = [...(leftOut ? [leftOut] : []), ...exported.warnings];
    if (warnings.length > 0) toasts.refuse(warnings.join(' '));
  }

  async cancel(): Promise<void> {
    await invoke('export:cancel', {});
  }

  private async ask(): Promise<void> {
    const progress = await request('export:progress', {});
    if (this.busy) this.progress = progress ?? null;
  }
}

export const exporting = new Exporting();
