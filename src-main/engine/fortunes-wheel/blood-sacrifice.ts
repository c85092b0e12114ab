import type { CommandOf } from '@shared/fortunes-wheel/commands';
import type { Character } from '@shared/fortunes-wheel/sheets';
import { refuse } from '@shared/outcome';
import { remark, say, strong, who, working } from '../campaign/lines';
import { declare } from './actions';
import { moveOn } from './conflicts';
import { changeEnergy, isIncapacitated, mustBeStanding, ratingOf } from './elements';
import { changeFighter, fighterIn, mustHaveTurn, rivalsOf } from './fighters';
import { claim, earn, fortuneOf } from './fortune';
import { characterIn, heldCharacter } from './lookup';
import { report } from './report';
import { usualAttack, usualDefence } from './stances';
import type { FortunesPlay, FortunesState } from './state';

/** House rule: it uses the turn, and an unwilling victim resists it as an ordinary attack. */
export function sacrifice(play: FortunesPlay, command: CommandOf<'sacrifice'>): void {
  const { damage } = command;
  const caster = heldCharacter(play, command.by);
  const victim = characterIn(play.game, command.victim);
  fortuneOf(caster);
  mustBeStanding(caster);
  mustHaveTurn(play.game, caster, victim.id);
  if (isIncapacitated(victim))
    refuse('incapacitated', `${victim.name} is incapacitated, and their blood earns nothing.`);
  if (!isWilling(play.game, caster, victim, command.willing)) return seize(play, caster, victim);
  const { energy, score } = ratingOf(heldCharacter(play, victim.id), 'earth');
  if (damage > energy) refuse('too-little-blood', `${victim.name} has only ${energy} Earth to give.`);
  const earned = claim(play, victim, 'blood', damage, score);
  // Earned first, as this may be the caster's own last point.
  const gain = earn(play, caster, earned, 'Blood sacrifice');
  report(play, say`${who(caster)} makes a blood sacrifice`, [
    working`${strong(damage)} Earth from ${who(victim)}, at 1 Fortune a point`,
    ...(earned < damage ? [remark`Their blood is worth only ${score} Fortune in one scene.`] : []),
    ...changeEnergy(play, victim, 'earth', -damage),
    ...gain,
  ]);
  if (fighterIn(play.game, caster.id)?.reading) changeFighter(play, caster.id, { reading: null });
  moveOn(play, { acted: caster.id });
}

function isWilling(state: FortunesState, caster: Character, victim: Character, said?: boolean): boolean {
  if (caster.id === victim.id) return true;
  const fighter = fighterIn(state, victim.id);
  if (fighter) return !rivalsOf(state, fighter).includes(caster.id) && said !== false;
  return said ?? caster.player === victim.player;
}

function seize(play: FortunesPlay, caster: Character, victim: Character): void {
  declare(play, {
    type: 'act',
    sacrifice: true,
    purpose: '',
    actor: usualAttack(play.game, caster.id, 'earth'),
    opposition: { ...usualDefence(play.game, victim.id, 'earth', true), kind: 'character', chooses: true },
    harm: 'earth',
  });
}
