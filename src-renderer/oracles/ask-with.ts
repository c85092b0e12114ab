import { diceTyped } from '@shared/dice-expressions';
import type { Likelihood } from '@shared/oracle';
import { askedAbout, asText, type Prose } from '@shared/prose';
import type { OpenCampaign } from '../campaign/open-campaign.svelte';
import { guessKind } from './questions';

/** Puts a line of writing to the cards, or rolls it if it is dice. False if that was refused. */
export function askWith(campaign: OpenCampaign, words: Prose, likelihood: Likelihood): Promise<boolean> {
  const question = asText(words);
  const roll = diceTyped(question);
  if (roll) return campaign.send({ type: 'roll-dice', ...roll }, { repeatable: true, typed: words });
  const command = {
    type: 'ask',
    question,
    kind: guessKind(question),
    ...askedAbout(words),
    likelihood,
  } as const;
  return campaign.send(command, { repeatable: true, typed: words });
}
