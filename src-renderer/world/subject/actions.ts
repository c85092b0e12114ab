import { isTangible, SUBJECT_KIND_NAMES, SUBJECT_KINDS, type Subject } from '@shared/subjects';
import type { OpenCampaign } from '../../campaign/open-campaign.svelte';
import { showItems } from '../../campaign/stage.svelte';
import { notYours } from '../../campaign/not-yours';
import type { MenuItem } from '../../ui/menu-item';

export function kindItems(campaign: OpenCampaign, { id: subject, kind: now }: Subject): MenuItem[] {
  return SUBJECT_KINDS.filter((kind) => kind !== now).map((kind) => ({
    label: SUBJECT_KIND_NAMES[kind],
    run: () => campaign.changeWorld({ type: 'change-kind', subject, kind }),
  }));
}

export function moreItems(campaign: OpenCampaign, of: Subject, merge: () => void): MenuItem[] {
  const { id: subject, secret, sheet, player, privateSheet } = of;
  const disabled = notYours(of.name, !of.theirs);
  const items: (MenuItem | false)[] = [
    ...showItems(campaign, { kind: 'portrait', subject }, secret),
    { label: 'Merge with a double…', run: merge },
    !player && {
      label: secret ? 'Reveal' : 'Make it secret',
      disabled,
      run: () => campaign.changeWorld({ type: secret ? 'reveal' : 'hide', subject }),
    },
    sheet &&
      !player &&
      campaign.view.style !== 'solo' && {
        label: privateSheet ? 'Show everyone the statistics' : 'Keep the statistics private',
        disabled,
        run: () => campaign.changeWorld({ type: 'set-private-sheet', subject, private: !privateSheet }),
      },
    !sheet &&
      isTangible(of.kind) && {
        label: 'Give it a sheet',
        run: () => campaign.changeWorld({ type: 'give-sheet', subject }),
      },
    {
      label: 'Remove from the story',
      disabled,
      run: () => campaign.changeWorld({ type: 'remove', subject }),
    },
  ];
  return items.filter((item) => item !== false);
}
