import { dieValue, type Die } from '@shared/dice';
import { capitalised } from '@shared/words';
import type { DiceAsked } from '../campaign/play';
import { diceIn, ebonOf, keptSum, throwDice } from './dice';
import type { ExaltedPlay, Handful, Thrown } from './state';
import { inWords, listed } from './wording';

/** `owner` is whose dice they are, if not the roller's own. With neither, they are the GM's. */
export function askFor(handful: Handful, about: string, owner = handful.character): DiceAsked {
  return { dice: diceIn(handful.pool), purpose: handful.name, about, character: owner, gm: owner === null };
}

/** `next` is what will be thrown straight afterwards, so that a real table can give both at once. */
export function throwHandful(
  play: ExaltedPlay,
  handful: Handful,
  { dice: wanted, ...occasion }: DiceAsked,
  next?: DiceAsked,
): Thrown {
  const dice = throwDice(handful.pool, () => (wanted.length > 0 ? play.roll(wanted, occasion, next) : []));
  return { ...handful, id: play.newId(), dice, total: (keptSum(dice) + handful.pool.plus) * handful.times };
}

/** "6 + 5 + 4 + Stunt 8 + Innuendo 2". A long row of dice is given as its sum, unless that is the total too. */
export function sumText({ dice, plusses, times }: Thrown): string {
  const kept = dice.filter((die) => !die.setAside && (die.colour === 'scarlet' || die.colour === 'ebon'));
  const theme = (colour: Die['colour'], name: string): string[] =>
    dice.filter((die) => die.colour === colour).map((die) => `${name} ${dieValue(die)}`);
  const added = [
    ...theme('stunt', 'Stunt'),
    ...theme('decadence', 'Decadence'),
    ...plusses.map(({ name, amount }) => `${name} ${amount}`),
  ];
  const alone = added.length === 0 && times === 1;
  const longRow = `${alone ? '' : `${keptSum(kept)} on `}${kept.length} dice`;
  const sum = listed([...(kept.length > 12 ? [longRow] : kept.map(dieValue)), ...added], ' + ');
  return times > 1 ? `(${sum}) × ${times}` : sum || '0';
}

/** As `sumText`, with all that a private sheet adds as one figure. */
export function outwardSumText(thrown: Thrown): string {
  const { plus } = thrown.pool;
  return sumText({ ...thrown, plusses: plus === 0 ? [] : [{ name: 'private statistics', amount: plus }] });
}

/** "Two lowest set aside" */
export function setAsideText({ pool }: Thrown): string | undefined {
  const { count, bonus } = ebonOf(pool);
  if (count === 0) return undefined;
  return capitalised(listed([count > 1 && inWords(count), bonus ? 'lowest' : 'highest', 'set aside'], ' '));
}

/** Only the Stunt die's first face can bring the setback. House rule: a reroll does not take it back. */
export function setbackOf({ dice, setback, stumbled }: Thrown): string | null {
  return stumbled || dice.some((die) => die.colour === 'stunt' && die.faces[0] === 1) ? setback : null;
}
