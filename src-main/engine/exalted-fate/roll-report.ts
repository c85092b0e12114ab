import type { RollRequest } from '@shared/exalted-fate/rolls';
import { isPlayers } from '@shared/exalted-fate/sheet';
import { TRAIT_TERMS } from '@shared/exalted-fate/terms';
import { plainText, type Line, type Span } from '@shared/journal';
import type { Centre, Throw, Verdict } from '@shared/table';
import { fromSheets, outcome, say, strong, who, working } from '../campaign/lines';
import type { Seat } from '../campaign/seats';
import type { CampaignState } from '../campaign/state';
import { isWithheld } from '../campaign/world/private-sheets';
import { characterIn } from './lookup';
import { addsOf } from './parts';
import { sidesOf, type PlannedSide } from './plan';
import type { ExaltedState, Handful, Roll, Thrown } from './state';
import { outwardSumText, setAsideText, setbackOf, sumText } from './throws';
import { leadOf, MARGIN_PER_ESSENCE, verdictOf } from './whammies';
import { inWords, listed, named } from './wording';

/** Their name as it is now, in case they have been renamed since the dice fell. */
function nameOf(state: ExaltedState, { character, name }: Handful): string {
  return state.characters.find(({ id }) => id === character)?.sheet.name ?? name;
}

export function roller({ character, name }: Handful): Span {
  return character ? who({ id: character, name }) : name;
}

export function rollTitle(state: ExaltedState, { actor, against, purpose, spell }: RollRequest): Span[] {
  const character = characterIn(state, actor.character);
  const cast = character.sheet.spells.find(({ id }) => id === spell);
  const deed = cast
    ? `casts ${cast.name}`
    : against.kind === 'stress'
      ? `attacks their own ${TRAIT_TERMS[against.trait].name} stress`
      : against.kind === 'conjured' && 'attempts a binding';
  if (deed) return say`${named(character)} ${deed}${purpose && `: ${purpose}`}`;
  if (purpose) return say`${named(character)}: ${purpose}`;
  return against.kind === 'opponent'
    ? say`${named(character)} against ${named(characterIn(state, against.character))}`
    : say`${named(character)} rolls ${TRAIT_TERMS[actor.trait].name}`;
}

export function partsLine({ handful, parts }: PlannedSide): Line {
  const each = parts.map((part) => addsOf(part) && `${part.name} (${addsOf(part)})`);
  if (handful.pool.scarlet === 0) return working`${roller(handful)} is taken out, and cannot resist`;
  const bare = !handful.character && parts.length === 1;
  const line = working`${roller(handful)} rolls ${bare ? listed(parts.map(addsOf)) : listed(each)}`;
  return fromSheets([handful.character], line);
}

/** The sums and how they came out. */
export function resultLines(state: ExaltedState, roll: Roll): Line[] {
  const { actor, opposition } = roll;
  const sum = (side: Thrown, before: Span[], after: Span[] = []): Line => {
    const worked = (text: string): Line =>
      working`${before}${text === String(side.total) ? '' : `${text} = `}${strong(side.total)}${after}`;
    return fromSheets([side.character], worked(sumText(side)), worked(outwardSumText(side)).text);
  };
  const sums =
    typeof opposition === 'number'
      ? [sum(actor, [], say` against ${strong(opposition)}`)]
      : [sum(actor, say`${roller(actor)}: `), sum(opposition, say`against ${roller(opposition)}: `)];
  return [...sums, outcome`${strong(`${headline(state, roll)}.`)} ${marginText(roll)}.`];
}

export function centreOf(campaign: CampaignState<ExaltedState>, seat: Seat): Centre {
  const { game: state } = campaign;
  const { roll, essenceRoll } = state;
  const throwOf = (side: Thrown, against = ''): Throw => {
    const { id, dice, total, character } = side;
    const sum = (isWithheld(campaign, seat, character) ? outwardSumText : sumText)(side) + against;
    return { id, label: nameOf(state, side), dice, total, sum, setAside: setAsideText(side) };
  };
  if (essenceRoll) {
    const verdict: Verdict = { text: 'Essence to spend', tone: 'plain' };
    return { kind: 'dice', title: 'A roll for Essence', throws: [throwOf(essenceRoll)], verdict };
  }
  if (!roll) return { kind: 'empty' };
  const { winner, whammies } = verdictOf(roll);
  const sides = sidesOf(roll);
  const setbacks = sides.map((side) => setbackOf(side) && `Setback: ${setbackOf(side)}`);
  const against = typeof roll.opposition === 'number' ? `, against ${roll.opposition}` : '';
  // The table cheers for a player's character, whichever side began it.
  const [acts, resists] = sides.map(({ character }) =>
    state.characters.some(({ id, sheet }) => id === character && isPlayers(sheet)),
  );
  const cheered = winner === (resists && !acts ? 'opposition' : 'actor');
  return {
    kind: 'dice',
    title: plainText(rollTitle(state, roll.request)),
    throws: sides.filter(({ dice }) => dice.length > 0).map((side) => throwOf(side, against)),
    verdict: {
      text: headline(state, roll),
      detail: listed([marginText(roll), ...setbacks], ' · '),
      tone: cheered ? 'good' : winner ? 'bad' : 'plain',
    },
    whammies: cheered && !(roll.spell && winner === 'opposition') ? whammies : 0,
  };
}

function headline(state: ExaltedState, roll: Roll): string {
  const { winner, whammies, negated } = verdictOf(roll);
  const extra = whammies > 0 ? `, ${inWords(whammies)} ${whammies === 1 ? 'Whammy' : 'Whammies'}` : '';
  if (!winner) return 'A tie';
  if (roll.spell && negated) return 'The spell is turned aside';
  if (roll.spell) return winner === 'actor' ? `The spell takes hold${extra}` : 'The spell fails';
  if (roll.request.against.kind !== 'opponent' || typeof roll.opposition === 'number') {
    return winner === 'actor' ? `Success${extra}` : 'Failure';
  }
  return `${nameOf(state, winner === 'actor' ? roll.actor : roll.opposition)} wins${extra}`;
}

/** "Margin 4 + Fire Anima 5 = 9" */
function marginText(roll: Roll): string {
  const { winner, margin, shifts, negated } = verdictOf(roll);
  if (!winner) return 'Nothing changes';
  const steps = [...shifts, { name: 'recapture', amount: -roll.recaptured * MARGIN_PER_ESSENCE }]
    .filter(({ amount }) => amount !== 0)
    .map(({ name, amount }) => ` ${amount > 0 ? '+' : '−'} ${name} ${Math.abs(amount)}`)
    .join('');
  const short = winner === 'opposition' && (roll.spell || roll.request.against.kind !== 'opponent');
  const word = short ? 'Short by' : roll.spell ? 'Effect' : 'Margin';
  const result = negated ? ', so no harm is done' : margin === 0 ? ', which leaves none' : ` = ${margin}`;
  return `${word} ${Math.abs(leadOf(roll))}${steps && steps + result}`;
}
