import { AWARDS, type Award } from '@shared/fortunes-wheel/awards';
import type { CheckedCommand } from '@shared/fortunes-wheel/commands';
import type { Game } from '../campaign/game';
import { blowOf, canShrug } from './damage';
import { isWon } from './fighters';
import { drawing } from './hands';
import { characterIn } from './lookup';
import { outcomeFor, roster } from './roster';
import type { FortunesEvent, FortunesState } from './state';
import { partyAwards } from './story';
import { chooserOf } from './totals';

type GroupPlay = Pick<
  Game<FortunesState, CheckedCommand, FortunesEvent>,
  | 'awards'
  | 'turn'
  | 'roster'
  | 'strengthChangedBy'
  | 'billing'
  | 'outcomeFor'
  | 'circumstances'
  | 'whereabouts'
  | 'ownedBy'
  | 'tableOf'
>;

export const GROUP_PLAY: GroupPlay = {
  awards: (campaign, seat) =>
    seat.plays === 'everyone' ? partyAwards(campaign, Object.keys(AWARDS) as Award[], seat) : [],

  turn({ game }) {
    const { creation, action, conflict } = game;
    const waitingFor = (character: string, doing: string): ReturnType<GroupPlay['turn']> => ({
      character,
      doing: `${characterIn(game, character).name} ${doing}`,
    });
    if (creation) return waitingFor(creation.character, 'is being created');
    const chooser = action?.stage === 'choosing' && action.sides[chooserOf(action)].character;
    if (chooser)
      return waitingFor(
        chooser,
        action.sides[1].undecided && chooserOf(action) === 1
          ? 'is choosing how to resist'
          : 'is choosing a card',
      );
    const blow = action?.stage === 'settling' ? blowOf(game, action) : null;
    if (canShrug(blow)) return waitingFor(blow.character.id, 'may shrug off the damage');
    return conflict && !isWon(game) ? waitingFor(conflict.turn, `acts in round ${conflict.round}`) : null;
  },

  circumstances(game) {
    const { characters, conflict, setting, distractions } = game;
    const nameOf = (id: string | null): string | undefined => characters.find((each) => each.id === id)?.name;
    const place = nameOf(setting.place);
    return [
      ...drawing(game).map((name) => ({ name: `${name}: draw one card` })),
      ...(conflict ? [{ name: `Round ${conflict.round}` }] : []),
      ...(place ? [{ name: place }] : []),
      ...distractions.map(({ name, value, on }) => {
        const bearer = nameOf(on);
        return { name, note: `−${value}${bearer ? ` on ${bearer}` : ''}` };
      }),
    ];
  },

  roster,
  outcomeFor,
  billing: { correct: 'chore', 'edit-character': 'chore', 'edit-item': 'chore' },

  whereabouts: ({ setting }) => setting.place,

  strengthChangedBy: (event) => (event.type === 'energy-changed' ? event.character : null),

  ownedBy: { characters: 'id', items: 'owner', distractions: 'on', tasks: 'maker' },

  tableOf: ({ creation, action, conflict, display, lastAttempt, defences }) => ({
    creation,
    action,
    conflict,
    display,
    lastAttempt,
    defences,
  }),
};
