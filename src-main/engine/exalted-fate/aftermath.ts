import type { CommandOf } from '@shared/exalted-fate/commands';
import type { Choice } from '@shared/exalted-fate/views';
import type { Line } from '@shared/journal';
import { refuse } from '@shared/outcome';
import { consequence, strong } from '../campaign/lines';
import { putReadingAway } from '../campaign/oracle';
import { holds } from '../campaign/seats';
import { characterIn, played } from './lookup';
import { sidesOf } from './plan';
import { reroll, rerollsOpen } from './rerolls';
import { roller } from './roll-report';
import { endRoundFor } from './effects';
import { aspectsEarned, bind, imposeAspects, mostRecaptured, recapture, takeHold } from './sorcery';
import { STEPS, type ExaltedPlay, type ExaltedState, type Roll, type Step } from './state';
import { setStress, stressDue, stressText } from './stress';
import { setbackOf } from './throws';
import { downAs } from './traits';
import { verdictOf } from './whammies';
import { named } from './wording';

type Answer = CommandOf<'reroll' | 'keep' | 'recapture' | 'impose-aspects' | 'take-stress'>;

const ANSWERS: Record<Answer['type'], { step: Step; label: string; missing: string }> = {
  reroll: { step: 'reroll', label: 'Reroll', missing: 'There is no roll that can still be rerolled.' },
  keep: { step: 'reroll', label: 'Keep the roll', missing: 'There is no roll waiting to be kept.' },
  recapture: {
    step: 'recapture',
    label: 'Recapture',
    missing: 'There is no spell to recapture Essence from.',
  },
  'impose-aspects': {
    step: 'aspects',
    label: 'Impose Aspects',
    missing: 'No spell is waiting for its Aspects.',
  },
  'take-stress': {
    step: 'stress',
    label: 'Apply stress',
    missing: 'There is no stress waiting to be applied.',
  },
};

/** Null when a step has nothing to ask. */
export function choiceAt(state: ExaltedState, roll: Roll, step: Step): Choice | null {
  switch (step) {
    case 'reroll': {
      const rerolls = rerollsOpen(state, roll);
      const stress = state.round !== null && !roll.spell && stressText(state, roll);
      return rerolls.length > 0 ? { kind: step, rerolls, ...(stress && { stress }) } : null;
    }
    case 'recapture': {
      if (downAs(characterIn(state, roll.request.actor.character))) return null;
      const trades = Array.from({ length: mostRecaptured(roll) + 1 }, (_, essence) => {
        const traded = { ...roll, recaptured: essence };
        return { essence, margin: verdictOf(traded).margin, aspects: aspectsEarned(traded) };
      });
      return trades.length > 1 ? { kind: step, trades } : null;
    }
    case 'aspects': {
      const count = aspectsEarned(roll);
      return count > 0 ? { kind: step, count, suggested: roll.spell?.aspects ?? [] } : null;
    }
    case 'stress': {
      const due = stressDue(roll);
      return (
        due && {
          kind: step,
          who: characterIn(state, due.character).sheet.name,
          trait: due.trait,
          stress: due.stress,
        }
      );
    }
  }
}

export function answer(play: ExaltedPlay, command: Answer): void {
  const { roll } = play.game;
  const { step, label, missing } = ANSWERS[command.type];
  // What the roll was waiting for may have gone since the dice fell, and then Keep is the only answer left.
  if (command.type === 'keep' && roll?.waiting && !choiceAt(play.game, roll, roll.waiting)) {
    play.label = label;
    return carryOn(play, roll.waiting);
  }
  if (roll?.waiting !== step) refuse('no-choice', missing);
  if (step === 'recapture' || step === 'aspects') played(play, roll.request.actor.character);
  play.label = label;
  putReadingAway(play);
  if (command.type === 'keep' && keepOwnSide(play, roll)) return;
  if (command.type === 'reroll') {
    play.amend(roll.entry, reroll(play, roll, command));
    return carryOn(play, null);
  }
  follow(play, roll, command);
  if (command.type === 'keep' && command.withStress && play.game.roll?.waiting === 'stress') settle(play);
}

/** Keeping one's own dice leaves the other seat its reroll. A seat with no reroll of its own keeps for everyone. */
function keepOwnSide(play: ExaltedPlay, roll: Roll): boolean {
  const open = [...new Set(rerollsOpen(play.game, roll).map(({ character }) => character))];
  const own = open.filter((character) => holds(play.seat, character));
  if (own.length === 0 || own.length === open.length || play.seat.behindScreen) return false;
  play.emit({ type: 'roll-changed', change: { kept: own } });
  return true;
}

/** Takes the plain answer to every choice that is left: keep, recapture nothing, and the usual Aspects and stress. */
export function settle(play: ExaltedPlay): void {
  const { label } = play;
  for (let { roll } = play.game; roll?.waiting; { roll } = play.game) {
    const choice = choiceAt(play.game, roll, roll.waiting);
    if (choice?.kind === 'aspects') {
      follow(play, roll, { type: 'impose-aspects', aspects: choice.suggested.slice(0, choice.count) });
    } else if (choice?.kind === 'stress') {
      follow(play, roll, { type: 'take-stress', trait: choice.trait, stress: choice.stress });
    } else carryOn(play, roll.waiting);
  }
  play.label = label;
}

/** Goes on to the next step that has something to ask, or to the end of the roll. */
export function carryOn(play: ExaltedPlay, done: Step | null): void {
  const roll = play.game.roll as Roll;
  const waiting =
    STEPS.slice(done ? STEPS.indexOf(done) + 1 : 0).find((step) => choiceAt(play.game, roll, step)) ?? null;
  if (waiting !== 'reroll' && (done === null || done === 'reroll')) write(play, roll, onceKept(play, roll));
  if (waiting !== roll.waiting) play.emit({ type: 'roll-changed', change: { waiting } });
  if (waiting || play.game.round !== null) return;
  // While rounds are not being counted, each roll is a round for those who made it.
  for (const { character } of sidesOf(roll))
    if (character) endRoundFor(play, characterIn(play.game, character));
}

function follow(play: ExaltedPlay, roll: Roll, command: Exclude<Answer, { type: 'reroll' }>): void {
  const due = stressDue(roll);
  if (command.type === 'recapture') write(play, roll, recapture(play, roll, command.essence));
  if (command.type === 'impose-aspects') write(play, roll, imposeAspects(play, roll, command.aspects));
  if (command.type === 'take-stress' && due) {
    const loser = characterIn(play.game, due.character);
    const byHand = command.stress !== due.stress || command.trait !== due.trait;
    write(play, roll, [
      ...(byHand
        ? [consequence`The table sets the stress by hand: ${named(loser)} takes ${command.stress}.`]
        : []),
      ...setStress(play, loser, command.trait, loser.stress[command.trait] + command.stress),
    ]);
  }
  carryOn(play, ANSWERS[command.type].step);
}

/** What follows as soon as the dice are final. */
function onceKept(play: ExaltedPlay, roll: Roll): Line[] {
  const { against, actor } = roll.request;
  const { winner, negated } = verdictOf(roll);
  const won = winner === 'actor';
  return [
    ...sidesOf(roll).flatMap((side) => {
      const setback = setbackOf(side);
      return setback
        ? consequence`The Stunt die ${side.stumbled ? 'showed' : 'shows'} 1, so ${roller(side)} suffers the setback: ${strong(setback)}`
        : [];
    }),
    ...(won && !negated ? takeHold(play, roll) : []),
    ...(against.kind === 'conjured' ? bind(play, against.id, won) : []),
    ...(against.kind === 'stress' && won
      ? setStress(play, characterIn(play.game, actor.character), against.trait, 0)
      : []),
  ];
}

function write(play: ExaltedPlay, roll: Roll, lines: Line[]): void {
  if (lines.length > 0) play.amend(roll.entry, { lines });
}
