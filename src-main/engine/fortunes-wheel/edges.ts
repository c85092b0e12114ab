import { isBroken, isToHand } from '@shared/fortunes-wheel/bearing';
import type { CommandOf } from '@shared/fortunes-wheel/commands';
import { EDGE_PROPERTIES, type Character, type Edge } from '@shared/fortunes-wheel/sheets';
import { refuse } from '@shared/outcome';
import { assignOrDrawEach } from './drawn-numbers';
import { addItem, describe, propertiesFrom, whereabouts } from './items';
import { edgeIn } from './lookup';
import { report } from './report';
import type { FortunesPlay, FortunesState } from './state';

export function addEdge(play: FortunesPlay, command: CommandOf<'add-edge'>): void {
  const { name, owner } = command;
  const title = whereabouts(play, name, owner);
  const { value, cards } = assignOrDrawEach(play, command.properties, name, EDGE_PROPERTIES);
  const properties = propertiesFrom(value, () => false);
  addItem(play, { kind: 'edge', id: play.newId(), name, owner, properties, fleeting: false });
  report(play, title, [describe('edge', value)], cards);
}

export function edgeToHand(state: FortunesState, id: string, character: Character): Edge {
  const edge = edgeIn(state, id);
  if (isBroken(edge)) refuse('broken', `${edge.name} is broken, and must be repaired first.`);
  if (!isToHand(edge, character.id)) refuse('not-carried', `${character.name} is not carrying ${edge.name}.`);
  return edge;
}
