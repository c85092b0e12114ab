import type { CommandOf } from '@shared/fortunes-wheel/commands';
import { EDGE_PROPERTIES, type Character, type Edge } from '@shared/fortunes-wheel/sheets';
import { refuse } from '@shared/outcome';
import { assignOrDrawEach } from './drawn-numbers';
import { addItem, describe, propertiesFrom, whereabouts } from './items';
import { edgeIn, edgesIn } from './lookup';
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

/** Something with no Durability at all, such as a memory, cannot break. */
export function isBroken({ properties: { earth } }: Edge): boolean {
  return earth.full > 0 && earth.now === 0;
}

export function edgesToHand(state: FortunesState, character: string): Edge[] {
  return edgesIn(state).filter((edge) => (edge.owner ?? character) === character && !isBroken(edge));
}

export function edgeToHand(state: FortunesState, id: string, character: Character): Edge {
  const edge = edgeIn(state, id);
  if (isBroken(edge)) refuse('broken', `${edge.name} is broken, and must be repaired first.`);
  if (edge.owner && edge.owner !== character.id)
    refuse('not-carried', `${character.name} is not carrying ${edge.name}.`);
  return edge;
}
