import type { Sheet } from '@shared/exalted-fate/sheet';
import { outcome } from '../campaign/lines';
import type { Ability } from './ability';
import { place } from './aspects';

const known = ({ school }: Sheet): boolean => school === 'spiral';

export const PULSE_OF_EMPIRE: Ability[] = [
  {
    name: 'Remember a secret',
    does: 'Recall an Aspect of a place, a person or a political situation that only you and the GM know.',
    known,
    power: {
      id: 'secret',
      price: { fate: 1 },
      asks: 'The secret',
      placing: 'anyone',
      secret: true,
      use: (play, { id }, { text, on }) => [
        place(play, {
          name: text,
          origin: 'Secret',
          on,
          lasts: 'story',
          keeper: play.seatFor(id),
          knownTo: id,
        }),
      ],
    },
  },
  {
    name: 'Rivalry or alliance',
    does: 'Establish that someone is a rival or an ally. It is common knowledge.',
    known,
    power: {
      id: 'rivalry',
      price: { fate: 1 },
      asks: 'The rivalry or alliance',
      placing: 'anyone',
      use: (play, _, { text, on }) => [
        place(play, { name: text, origin: 'Pulse of Empire', on, lasts: 'story' }),
      ],
    },
  },
  {
    name: 'Read it in a record',
    does: 'Know one thing that a record or an intercepted message would hold, once a session for each die of Courtier or Emissary.',
    known,
    power: {
      id: 'record',
      price: { use: 'record' },
      asks: 'What you read, and where',
      use: (_play, _character, { text }) => [outcome`${text}`],
    },
  },
];
