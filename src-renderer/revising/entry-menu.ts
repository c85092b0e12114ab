import type { Entry } from '@shared/journal';
import { newEntryId, type JournalChange } from '@shared/revising';
import { request } from '../campaign/ipc';
import type { OpenCampaign } from '../campaign/open-campaign.svelte';
import { entryShowItems } from '../campaign/stage.svelte';
import type { MenuItem } from '../ui/menu-item';
import { toasts } from '../ui/toasts.svelte';

const FIRST = 'The story begins with this heading.';

/** Every revision of one entry, wherever it is shown. The caret has finer ways to move words and to begin a scene. */
export function revisionsOf(campaign: OpenCampaign, entry: Entry, { atCaret = false } = {}): MenuItem[] {
  const { revisions } = campaign;
  const { id, order } = entry;
  const opens = (kind: NonNullable<typeof revisions.dialog>['kind']) => (): unknown =>
    (revisions.dialog = { kind, entry });

  async function revise(change: JournalChange): Promise<void> {
    const revision = await revisions.revise([change]);
    if (revision) await revisions.show(revision);
  }

  async function near(where: { before: number } | { from: number }, limit: number): Promise<Entry[]> {
    return (await request('journal:page', { campaign: campaign.id, limit, ...where }))?.entries ?? [];
  }

  async function moveUp(): Promise<void> {
    const [after, above] = await near({ before: order }, 2);
    if (after && above) await revise({ type: 'move', entry: id, after: after.id });
    else toasts.tell('That is at the top already.');
  }

  async function moveDown(): Promise<void> {
    const [below] = await near({ from: order + 1 }, 1);
    if (below) await revise({ type: 'move', entry: id, after: below.id });
    else toasts.tell('That is at the end already.');
  }

  async function withAbove(change: (above: Entry) => JournalChange): Promise<void> {
    const [above] = await near({ before: order }, 1);
    if (above) await revise(change(above));
  }

  async function removeBreak(): Promise<void> {
    if (await revisions.revise([{ type: 'remove', entry: id }]))
      revisions.offerBack('That scene is now part of the one before it.');
  }

  const leaveOut: MenuItem = {
    label: entry.leftOut ? 'Include in the book' : 'Leave out of the book',
    run: () => revise({ type: 'describe', entry: id, leftOut: !entry.leftOut }),
  };
  const versions: MenuItem = { label: 'Earlier versions…', run: opens('versions') };

  if (entry.kind === 'scene') {
    const disabled = order === 0 ? FIRST : null;
    return [
      { label: 'Summary, date and session…', run: opens('scene') },
      { label: 'Move the whole scene…', run: opens('move') },
      { label: 'Move the break up', disabled, run: moveUp },
      { label: 'Move the break down', disabled, run: moveDown },
      { label: 'Remove the break', disabled, run: removeBreak },
      leaveOut,
      versions,
      ...entryShowItems(campaign, entry),
    ];
  }
  const elsewhere: MenuItem = { label: 'Move elsewhere…', run: opens('move') };
  const placing: MenuItem[] = [
    { label: 'Move up', run: moveUp },
    { label: 'Move down', run: moveDown },
    elsewhere,
    {
      label: 'Begin a scene here',
      run: () => withAbove((above) => ({ type: 'add-scene', entry: newEntryId(), after: above.id })),
    },
  ];
  return [
    entry.kind === 'result'
      ? {
          label: entry.result.kind === 'question' ? 'Reword the question…' : 'Reword the title…',
          run: opens('title'),
        }
      : {
          label: 'Join to the entry above',
          run: () => withAbove((above) => ({ type: 'join', entry: id, onto: above.id })),
        },
    ...(atCaret ? [elsewhere] : placing),
    leaveOut,
    versions,
    ...entryShowItems(campaign, entry),
  ];
}
