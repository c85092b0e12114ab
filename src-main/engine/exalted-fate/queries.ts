import type { ExaltedQuery } from '@shared/exalted-fate/commands';
import type { Side } from '@shared/exalted-fate/rolls';
import type { ExaltedAnswer } from '@shared/exalted-fate/views';
import { calledBy, lent } from '../campaign/calling';
import type { Game } from '../campaign/game';
import type { Seat } from '../campaign/seats';
import type { CampaignState } from '../campaign/state';
import { isWithheld } from '../campaign/world/private-sheets';
import { budgetsOf, noticesOf } from './character-creation';
import { mustMakeSense } from './characters';
import { priceCharm } from './charm-design';
import { charmViews } from './charms';
import { essenceRule } from './essence';
import { mayHandOver } from './handing-over';
import { answerRoll } from './odds';
import { asOffered, withBlanks } from './private-sheets';
import { readyMade } from './ready-made';
import { asKnownTo } from './secret-aspects';
import { basicAspects } from './sorcery';
import { abilitiesOf } from './special-abilities';
import { STARTING_CHARMS, STARTING_SPELLS } from './starting-points';
import type { ExaltedState } from './state';

export function answerQuery(
  game: Game,
  campaign: CampaignState<ExaltedState>,
  query: ExaltedQuery,
  seat: Seat,
): ExaltedAnswer {
  switch (query.type) {
    case 'roll': {
      const { against } = query;
      const againstPrivate = against.kind === 'opponent' && isWithheld(campaign, seat, against.character);
      const helpedInPrivate = ({ sources }: Side): boolean =>
        sources.some((each) => each.kind === 'helper' && isWithheld(campaign, seat, each.character));
      const fromPrivate = isWithheld(campaign, seat, query.actor.character) || helpedInPrivate(query.actor);
      const unknown =
        againstPrivate || fromPrivate || (against.kind === 'opponent' && helpedInPrivate(against));
      const plan = answerRoll(
        asKnownTo(withBlanks(campaign, seat), seat),
        asOffered(campaign, seat, query),
        lent(seat, calledBy(game, campaign, seat, query)),
      );
      return {
        type: query.type,
        ...plan,
        odds: unknown ? null : plan.odds,
        mayHandOver: mayHandOver(game, campaign, query, seat),
        againstPrivate,
        fromPrivate,
      };
    }
    case 'sheet': {
      const { sheet } = query;
      mustMakeSense(sheet);
      const made = {
        sheet,
        gains: withBlanks(campaign, seat).characters.find(({ id }) => id === query.character)?.gains ?? {},
      };
      return {
        type: query.type,
        budgets: budgetsOf(campaign, made),
        notices: noticesOf(campaign, made),
        charms: charmViews(sheet),
        spells: sheet.spells.map((spell) => ({ id: spell.id, aspects: basicAspects(spell) })),
        abilities: abilitiesOf(sheet).map(({ name, does }) => ({ name, does })),
        essence: essenceRule(campaign, sheet),
      };
    }
    case 'charm':
      return { type: query.type, ...priceCharm(query) };
    case 'starting-points':
      return {
        type: query.type,
        characters: readyMade(),
        charms: STARTING_CHARMS.map((charm) => ({ charm, ...priceCharm(charm) })),
        spells: STARTING_SPELLS,
      };
  }
}
