import type { CommandOf } from '@shared/fortunes-wheel/commands';
import { refuse } from '@shared/outcome';
import { say, strong, who, working } from '../campaign/lines';
import { moveOn } from './conflicts';
import { changeEnergy, ratingOf } from './elements';
import { changeFortune, fortuneOf } from './fortune';
import { heldCharacter } from './lookup';
import { report } from './report';
import type { FortunesPlay } from './state';

export function sacrifice(play: FortunesPlay, command: CommandOf<'sacrifice'>): void {
  const { damage } = command;
  const caster = heldCharacter(play, command.by);
  const victim = heldCharacter(play, command.victim);
  const { energy } = ratingOf(victim, 'earth');
  fortuneOf(caster);
  if (damage > energy) refuse('too-little-blood', `${victim.name} has only ${energy} Earth to give.`);
  report(play, say`${who(caster)} makes a blood sacrifice`, [
    working`${strong(damage)} Earth from ${who(victim)}, at 1 Fortune a point`,
    ...changeEnergy(play, victim, 'earth', -damage),
    ...changeFortune(play, caster, damage, 'Blood sacrifice'),
  ]);
  moveOn(play);
}
