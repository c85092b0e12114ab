import type { GameId } from '@shared/games';

/** A game's own commands. Those of an action that do not apply to how it fell are refused, and passed over. */
export interface Moves {
  hero: object[];
  action(hero: string, purpose: string): object[];
  recover(hero: string): object[];
}

export const MOVES: Record<GameId, Moves> = {
  'fortunes-wheel': {
    hero: [{ type: 'create-character', name: 'Odile Marsh' }, { type: 'finish-creation' }],
    action: (character, purpose) => [
      {
        type: 'act',
        purpose,
        actor: { character, element: 'earth' },
        opposition: { kind: 'difficulty', value: 8 },
      },
      { type: 'settle', harm: 'none' },
    ],
    recover: (character) => [{ type: 'award', character, award: 'goal' }],
  },
  'exalted-fate': {
    hero: [
      {
        type: 'create-character',
        sheet: { name: 'Ledaal Sumi', traits: { body: 3, mind: 3, spirit: 4 }, pools: { courtier: 2 } },
      },
    ],
    action: (character, purpose) => [
      {
        type: 'roll',
        purpose,
        actor: { character, trait: 'spirit', sources: [{ kind: 'pool', pool: 'courtier' }] },
        against: { kind: 'target', target: 15 },
      },
      { type: 'keep' },
    ],
    recover: (character) => [
      { type: 'earn-experience', character, text: 'Lived through it.' },
      // As if the rest had been spent.
      { type: 'correct', character, experience: 40 },
    ],
  },
};
