import type { Sheet } from '@shared/exalted-fate/sheet';
import { mustKnow, type Ability } from './ability';
import { place } from './aspects';
import type { Part } from './parts';

const BRIEF_TAGS = 3;

const known = ({ school }: Sheet): boolean => school === 'bells';

export const COMMAND: Ability = {
  name: 'Art of War',
  does: 'One more Soldier die to command in battle, or to size up the ground.',
  known,
};

export const ART_OF_WAR: Ability[] = [
  COMMAND,
  {
    name: 'Reconnoitre',
    does: 'Declare one Tactical Aspect of the scene for nothing, to the scale of the group you lead.',
    known,
    power: {
      id: 'reconnoitre',
      price: { use: 'reconnoitre' },
      asks: 'The Tactical Aspect',
      use: (play, _, { text }) => [place(play, { name: text, origin: 'Tactical' })],
    },
  },
  {
    name: 'Tactical Aspect',
    does: 'Put an Aspect on an opponent, your troops or the scene. It is brief, with three free tags, or lasts the scene.',
    known,
    power: {
      id: 'tactical-aspect',
      price: { fate: 1 },
      asks: 'The Tactical Aspect',
      placing: 'tactical',
      use: (play, character, { text, on, troops, brief }) => [
        place(play, {
          name: text,
          origin: 'Tactical',
          on: troops ? character.id : on,
          troops,
          ...(brief ? { lasts: 'brief', freeTags: BRIEF_TAGS } : {}),
        }),
      ],
    },
  },
];

export function commandPart(sheet: Sheet): Part {
  mustKnow(sheet, COMMAND);
  return { name: 'Leading or appraising', bonus: 1, needs: 'soldier' };
}
