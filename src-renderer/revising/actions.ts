import { navigation } from '../campaign/navigation.svelte';
import type { OpenCampaign } from '../campaign/open-campaign.svelte';
import type { Action } from '../ui/actions';

export const WRITING_DIALOGS: Action[] = [
  { label: 'Find and replace…', run: () => (navigation.dialog = 'replace') },
  { label: 'Word counts…', run: () => (navigation.dialog = 'words') },
  { label: 'Deleted from the journal…', run: () => (navigation.dialog = 'deleted') },
];

/** Undo and Redo take whichever came last. When play and writing both have something, the other is offered too. */
export function undoActions(campaign: OpenCampaign): Action[] {
  return (['undo', 'redo'] as const).flatMap((kind): Action[] => {
    const name = kind === 'undo' ? 'Undo' : 'Redo';
    const [play, writing] = [campaign.view[kind], campaign.revisions.undoable[kind]];
    const last = {
      label: name,
      disabled: play || writing ? undefined : `There is nothing to ${kind}.`,
      run: () => campaign.undo.last(kind),
    };
    if (!play || !writing) return [last];
    return [
      last,
      writing.latest
        ? { label: `${name} play: ${play}`, run: () => campaign.undo.play(kind) }
        : { label: `${name} writing: ${writing.label}`, run: () => campaign.revisions.undoOrRedo(kind) },
    ];
  });
}
