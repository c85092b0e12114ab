import { GAMES } from '@shared/games';
import type { OpenCampaign } from '../campaign/open-campaign.svelte';
import { awardActions } from '../seats/actions';
import { arrange } from '../seats/seats';
import type { Action } from '../ui/actions';
import type { MenuItem } from '../ui/menu-item';

/** A phone's one menu, in place of the keys and the palette. It lists only what can be done now. */
export function moreActions(campaign: OpenCampaign, ofTheGame: Action[], ask: () => void): MenuItem[] {
  const { seat, seating, redo, gameId } = campaign.view;
  const real = (what: 'cards' | 'dice'): Action => ({
    label: seating.realHere[what] ? `Use Wheelhouse’s ${what}` : `Use real ${what}`,
    run: () => arrange(campaign, { type: 'set-real', seat, what, real: !seating.realHere[what] }),
  });
  const held = !!seating.realHere.hands;
  const hand: Action = {
    label: held ? 'Let Wheelhouse deal my hand' : 'Hold my hand for real',
    run: () => arrange(campaign, { type: 'set-real', seat, what: 'hands', real: !held }),
  };
  const draw = (): unknown => {
    campaign.page = 'table';
    return campaign.send({ type: 'draw' });
  };
  const actions: Action[] = [
    ...(redo ? [{ label: `Redo: ${redo}`, run: () => campaign.undo.play('redo') }] : []),
    { label: 'Ask the cards', run: ask },
    { label: 'Draw a card', run: draw },
    ...(GAMES[gameId].hasHands ? [hand] : []),
    real('cards'),
    real('dice'),
    { label: 'Read the rules', run: () => campaign.turnTo('rules') },
    // What is too rare for a key is on the Sheet and Cast tabs. Those two keys answer the panel, which has its own buttons.
    ...ofTheGame.filter(({ disabled, key }) => !disabled && key && key !== 'Enter' && key !== 'Escape'),
    ...awardActions(campaign),
  ];
  return actions.map(({ label, run }) => ({ label, run }));
}
