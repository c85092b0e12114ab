import type { Distraction, Edge } from './sheets';

// What bears on an action. The engine holds an action to these, and its form offers no more than they allow.

/** Something with no Durability at all, such as a memory, cannot break. */
export function isBroken({ properties: { earth } }: Edge): boolean {
  return earth.full > 0 && earth.now === 0;
}

export function isToHand(edge: Edge, character: string): boolean {
  return (edge.owner === null || edge.owner === character) && !isBroken(edge);
}

/** House rule: the scene's distractions hinder whoever acts, and a character's own hinder them on either side. */
export function hinders({ on }: Distraction, character: string, acting: boolean): boolean {
  return on === null ? acting : on === character;
}
