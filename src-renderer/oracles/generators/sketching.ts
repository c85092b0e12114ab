import { z } from 'zod';
import { cardIdField } from '@shared/fields';
import type { GeneratorId } from '@shared/generators';
import type { OpenCampaign } from '../../campaign/open-campaign.svelte';

export const GENERATOR_KEYS: Record<GeneratorId, string> = {
  stranger: 'm',
  place: 'l',
  item: 'i',
  rumour: 'u',
  complication: 'k',
  name: 'z',
};

const DRAFT = 'sketch';

/** The fields that are locked or typed over. They outlast Keep, so that undoing it gives them back. */
const holdingSchema = z.object({
  sketch: z.string(),
  held: z.record(z.string(), z.string()),
  card: cardIdField.optional(),
});
type Holding = Omit<z.infer<typeof holdingSchema>, 'sketch'>;

export function holdingIn({ drafts, view }: OpenCampaign): Holding {
  const draft = drafts.get(DRAFT, holdingSchema);
  return draft && draft.sketch === view.generators.sketch?.id ? draft : { held: {} };
}

export function hold({ drafts, view }: OpenCampaign, { held, card }: Holding): void {
  drafts.set(DRAFT, { sketch: view.generators.sketch?.id, held, card });
}

/** Another of the same kind keeps what is locked. */
export function generate(
  campaign: OpenCampaign,
  generator: GeneratorId,
  holding?: Holding,
): Promise<boolean> {
  const again = campaign.view.generators.sketch?.generator === generator;
  const { held, card } = holding ?? (again ? holdingIn(campaign) : { held: {}, card: undefined });
  return campaign.send(
    { type: 'generator', command: { type: 'sketch', generator, held, card } },
    { repeatable: true },
  );
}
