import { PIECE_NAMES } from '@shared/stage';
import { navigation } from '../../campaign/navigation.svelte';
import type { OpenCampaign } from '../../campaign/open-campaign.svelte';
import { direct, staged } from '../../campaign/stage.svelte';
import type { Action } from '../../ui/actions';

export function stageActions(campaign: OpenCampaign): Action[] {
  if (!staged(campaign)) return [];
  const { now, blank, shown } = campaign.view.stage;
  return [
    {
      label: 'Show the table',
      disabled: now || blank ? null : 'The display is showing it.',
      run: () => direct(campaign, { type: 'lower' }),
    },
    {
      label: blank ? 'Light the display' : 'Blank the display',
      run: () => direct(campaign, { type: 'blank', blank: !blank }),
    },
    { label: 'Show a picture or handout…', run: () => (navigation.dialog = 'handout') },
    {
      label: 'Shown so far…',
      disabled: shown.length > 0 ? null : 'Nothing has been shown yet.',
      run: () => (navigation.dialog = 'shown'),
    },
  ];
}

/** The GM often has their back to the TV. */
export function stageLabel({ view: { stage } }: OpenCampaign): string {
  const up = stage.shown.find(({ id }) => id === stage.now);
  return stage.blank ? 'Display: Blank' : up ? `Display: ${PIECE_NAMES[up.kind]}` : 'Display';
}
