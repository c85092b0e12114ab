import { z } from 'zod';
import { GUIDED_START } from '@shared/guided-start';
import type { OpenCampaign } from '../campaign/open-campaign.svelte';

/** How far the guided start has got. It is kept as a draft, so it survives a restart. */
const openingSchema = z.object({
  step: z.int(),
  /** The result that holds this step's card. */
  entry: z.string().optional(),
});

type Opening = z.infer<typeof openingSchema>;

const DRAFT = 'opening';

export function openingOf({ drafts }: Pick<OpenCampaign, 'drafts'>): Opening | undefined {
  return drafts.get(DRAFT, openingSchema);
}

/** The guide draws its first card as it appears, when there is a table to deal it on. */
export function beginOpening({ drafts }: OpenCampaign): void {
  drafts.set(DRAFT, { step: 0 });
}

export async function drawForStep(campaign: OpenCampaign, step: number): Promise<void> {
  campaign.page = 'table';
  if (await campaign.send({ type: 'ask', question: GUIDED_START[step]?.question ?? '', kind: 'open' }))
    campaign.drafts.set(DRAFT, { step, entry: campaign.lastEntry });
}

export function endOpening({ drafts }: OpenCampaign): void {
  drafts.set(DRAFT, undefined);
}
