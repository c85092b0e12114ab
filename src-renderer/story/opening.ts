import { z } from 'zod';
import type { OpenCampaign } from '../campaign/open-campaign.svelte';

/** Four questions that start an improvised adventure. Each answer is written under its card. */
export const STEPS = [
  {
    question: 'What kind of story is this?',
    prompt:
      'A journey, a feud, a haunting? Say what the card suggests. Upright is Day, and reversed is Night.',
  },
  {
    question: 'Where does it happen?',
    prompt: 'Give the place a name and one thing you can see or smell.',
  },
  {
    question: 'What is hidden here?',
    prompt: 'A secret is enough. You need not know the whole truth yet.',
  },
  { question: 'Where do we begin?', prompt: 'Who is here, and what has just happened?' },
];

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
  if (await campaign.send({ type: 'ask', question: STEPS[step]?.question ?? '', kind: 'open' }))
    campaign.drafts.set(DRAFT, { step, entry: campaign.lastEntry });
}

export function endOpening({ drafts }: OpenCampaign): void {
  drafts.set(DRAFT, undefined);
}
