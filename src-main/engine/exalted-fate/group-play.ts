import type { ExaltedCommand } from '@shared/exalted-fate/commands';
import { isPlayers } from '@shared/exalted-fate/sheet';
import { counted } from '@shared/words';
import type { Game } from '../campaign/game';
import { isAbsent } from '../campaign/world/presence';
import { choiceAt } from './aftermath';
import { aspectNote } from './aspects';
import { conflictView } from './conflict';
import { decadenceRolledBy } from './decadence';
import { characterIn } from './lookup';
import { roster } from './roster';
import type { ExaltedEvent, ExaltedState, Step } from './state';
import { stressDue } from './stress';
import { downAs } from './traits';
import { listed } from './wording';

type GroupPlay = Pick<
  Game<ExaltedState, ExaltedCommand, ExaltedEvent>,
  'awards' | 'turn' | 'roster' | 'strengthChangedBy' | 'billing' | 'circumstances' | 'ownedBy' | 'tableOf'
>;

const CHOOSING: Record<Step, string> = {
  reroll: 'may invoke an Aspect to reroll',
  recapture: 'may recapture Essence',
  aspects: 'is naming the spell’s Aspects',
  stress: 'takes stress',
};

export const GROUP_PLAY: GroupPlay = {
  awards(campaign, seat) {
    const { game } = campaign;
    if (seat.plays !== 'everyone' || (game.round !== null && decadenceRolledBy(game))) return [];
    return game.characters
      .filter((each) => isPlayers(each.sheet) && !downAs(each) && !isAbsent(campaign, each.id))
      .flatMap(({ id: character, sheet }) =>
        [false, true].map((own) => ({
          label: `Decadence die to ${sheet.name}${own ? ', +1 for their own decadence' : ''}`,
          commands: [{ type: 'win-decadence' as const, character, own }],
        })),
      );
  },

  turn({ game }) {
    const { roll, handed } = game;
    if (!roll?.waiting) {
      if (!handed) return nextToAct(game);
      const [actor, opponent] = [handed.actor, handed.against].map(
        ({ character }) => characterIn(game, character).sheet.name,
      );
      return { character: handed.against.character, doing: `${opponent} is choosing dice against ${actor}` };
    }
    const choice = choiceAt(game, roll, roll.waiting);
    const [rerolling, ...also] = choice?.kind === 'reroll' ? choice.rerolls : [];
    const others = also.map(({ character }) => ({
      character,
      doing: `${characterIn(game, character).sheet.name} ${CHOOSING.reroll}`,
    }));
    const asked = (roll.waiting === 'stress' ? stressDue(roll) : rerolling)?.character;
    const { id, sheet } = characterIn(game, asked ?? roll.request.actor.character);
    return { character: id, doing: `${sheet.name} ${CHOOSING[roll.waiting]}`, others };
  },

  circumstances: (game) => [
    ...(game.round ? [{ name: `Round ${game.round}` }] : []),
    ...game.aspects
      .filter(({ keeper }) => !keeper)
      .map((aspect) => ({
        name: aspect.name,
        // Where it came from is in the results, and would crowd out what a player can use.
        note: listed([
          aspectNote(game, { ...aspect, origin: '' }),
          aspect.freeTags > 0 && counted(aspect.freeTags, 'free tag'),
        ]),
      })),
  ],

  roster,
  billing: { correct: 'chore', 'edit-character': 'chore', 'set-defence': 'chore', 'tell-secret': 'reveal' },

  strengthChangedBy: (event) => (event.type === 'stress-set' ? event.character : null),

  ownedBy: { characters: 'id', aspects: 'on', conjured: 'caster' },

  tableOf: ({ roll, essenceRoll, lastRoll, handed, lastOpposition }) => ({
    roll,
    essenceRoll,
    lastRoll,
    handed,
    lastOpposition,
  }),
};

function nextToAct(game: ExaltedState): ReturnType<GroupPlay['turn']> {
  const { turn, decided } = conflictView(game) ?? {};
  return turn && !decided
    ? { character: turn, doing: `${characterIn(game, turn).sheet.name} acts in round ${game.round}` }
    : null;
}
