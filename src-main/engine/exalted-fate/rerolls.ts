import type { CommandOf } from '@shared/exalted-fate/commands';
import type { ChoiceOf } from '@shared/exalted-fate/views';
import type { Addition } from '@shared/journal';
import { attempt, refuse } from '@shared/outcome';
import { fromSheets, remark, say } from '../campaign/lines';
import { aspectsAround, invocation, sameAspect } from './aspects';
import { characterIn, played } from './lookup';
import { sidesOf } from './plan';
import { mustAfford, pay, priceText } from './prices';
import { resultLines } from './roll-report';
import type { ExaltedPlay, ExaltedState, Roll } from './state';
import { askFor, setbackOf, throwHandful } from './throws';
import { downAs, mustStand } from './traits';
import { named } from './wording';

type Reroll = ChoiceOf<'reroll'>['rerolls'][number];

/** Every Aspect that either side can still afford to invoke. */
export function rerollsOpen(state: ExaltedState, roll: Roll): Reroll[] {
  const rollers = sidesOf(roll).flatMap(({ character, invoked }) =>
    character ? [{ character: characterIn(state, character), invoked }] : [],
  );
  return rollers.flatMap(({ character, invoked }) => {
    if (roll.kept?.includes(character.id) || downAs(character)) return [];
    const others = rollers.map((each) => each.character).filter((each) => each !== character);
    return aspectsAround(state, character, others).flatMap((aspect) => {
      if (invoked.some((each) => sameAspect(each, aspect))) return [];
      const open = attempt(() => {
        const { name, price } = invocation(state, aspect);
        mustAfford(character, [price]);
        return {
          character: character.id,
          who: character.sheet.name,
          aspect,
          name,
          price: priceText(character, [price]),
        };
      });
      return open.ok ? [open.value] : [];
    });
  });
}

/** The whole pool falls again, theme dice and all, and the new result stands. */
export function reroll(play: ExaltedPlay, roll: Roll, command: CommandOf<'reroll'>): Addition {
  const character = played(play, command.character);
  mustStand(character);
  const side =
    sidesOf(roll).find((each) => each.character === character.id) ??
    refuse('not-rolling', `${character.sheet.name} has no dice in this roll.`);
  const { name, price } = invocation(play.game, command.aspect);
  if (side.invoked.some((each) => sameAspect(each, command.aspect))) {
    refuse('twice', `“${name}” has already been invoked in this roll.`);
  }
  const paid = pay(play, character, [price]);
  const again = { ...side, invoked: [...side.invoked, command.aspect], stumbled: setbackOf(side) !== null };
  const thrown = throwHandful(play, again, askFor(side, `A reroll, for “${name}”`));
  play.emit({
    type: 'roll-changed',
    change: { kept: [], ...(side === roll.actor ? { actor: thrown } : { opposition: thrown }) },
  });
  return {
    dice: [{ label: `${character.sheet.name}, rerolled`, dice: thrown.dice }],
    lines: [
      fromSheets(
        [command.aspect.owner],
        remark`${named(character)} invokes “${name}” to reroll.`,
        say`${named(character)} invokes an Aspect to reroll.`,
      ),
      ...paid,
      ...resultLines(play.game, roll),
    ],
  };
}
