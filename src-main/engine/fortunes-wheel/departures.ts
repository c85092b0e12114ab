import type { CommandOf } from '@shared/fortunes-wheel/commands';
import { gatherHand, puttingBack } from '../campaign/held-hands';
import { consequence, say, who } from '../campaign/lines';
import { moveOn } from './conflicts';
import { heldCharacter } from './lookup';
import { loseItem, passedTo } from './items';
import { report } from './report';
import type { FortunesPlay } from './state';
import { TABLE } from './table';

/** Out of the conflict, and no longer where the story is. */
export function withdraw(play: FortunesPlay, id: string): void {
  if (play.game.conflict?.fighters.some(({ character }) => character === id)) moveOn(play, { leaving: id });
  const { conflict, setting } = play.game;
  if (conflict?.out?.some(({ character }) => character === id)) {
    const out = conflict.out.filter((each) => each.character !== id);
    play.emit({ type: 'conflict-set', conflict: { ...conflict, out } });
  }
  if (setting.place === id) play.emit({ type: 'setting-changed', changes: { place: null } });
}

/**
 * What the character carried stays in the scene, unless they were a secret, which it would give away. Abandoning a new
 * character is the same thing.
 */
export function removeCharacter(play: FortunesPlay, command: CommandOf<'remove-character'>): void {
  const character = heldCharacter(play, command.character);
  const { id } = character;
  const { creation, items, tasks, distractions } = play.game;
  const carried = items.filter((item) => item.owner === id);
  const secret = play.seat.behindScreen;
  if (creation?.character === id) {
    play.label = `Abandon ${character.name}`;
    play.emit({ type: 'creation-set', creation: null });
    play.shuffle(TABLE);
  } else {
    const left = (secret ? [] : carried).map((item) => consequence`${item.name} is left in the scene.`);
    report(play, say`${who(character)} leaves the story`, [...left, ...puttingBack(play, id)]);
  }
  withdraw(play, id);
  for (const task of tasks.filter(({ maker }) => maker === id))
    play.emit({ type: 'task-ended', task: task.id });
  for (const item of carried) {
    if (secret) loseItem(play, item.id);
    else play.emit({ type: 'item-set', item: passedTo(item, null) });
  }
  for (const distraction of distractions.filter(({ on }) => on === id)) {
    play.emit({ type: 'distraction-lifted', distraction: distraction.id });
  }
  gatherHand(play, id);
  play.emit({ type: 'character-removed', character: id });
}
