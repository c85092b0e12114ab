import { diceTyped, isDice } from '@shared/dice-expressions';
import type { OpenCampaign } from '../../campaign/open-campaign.svelte';
import type { Action } from '../../ui/actions';
import { tablesCalled } from './shelf-lines';
import { shelfOf } from './shelf.svelte';

const MOST = 30;

/** The dice that were typed, or else a roll on each table that the words find. With no words, on those that are kept at hand. */
export function rollActions(campaign: OpenCampaign, typed: string): Action[] {
  const shelf = shelfOf(campaign);
  shelf.hurry();
  const words = typed
    .trim()
    .replace(/^roll\b( on\b)?/i, '')
    .trim();
  const roll = diceTyped(`/roll ${words.replace(/^r /, '')}`);
  if (roll && isDice(roll.dice)) {
    const run = (): Promise<boolean> => {
      campaign.page = 'table';
      return campaign.send({ type: 'roll-dice', ...roll }, { repeatable: true });
    };
    return [{ label: `Roll ${roll.dice} ${roll.purpose}`.trim(), run }];
  }
  const found = words ? tablesCalled(shelf.tables, words).slice(0, MOST) : tablesAtHand(campaign);
  return found.map((table) => ({
    label: `Roll on ${table.name}${table.folder && ` (${table.folder.split('/').at(-1)})`}`,
    run: () => shelf.roll(table),
  }));
}

export function tablesAtHand(campaign: OpenCampaign): ReturnType<typeof tablesCalled> {
  return shelfOf(campaign).tables.filter(({ home, favourite }) => favourite || home === 'campaign');
}
