import { z } from 'zod';
import { adventureCommandSchema } from './adventure/commands';
import { idField, LIMITS, lineField, writingField } from './fields';
import { mapCommandSchema } from './maps/commands';
import { generatorCommandSchema } from './generators';
import { pictureField } from './pictures';
import { ownCardCommands } from './own-cards';
import { rollCommands, tableCommands } from './random-tables';
import { notebookCommandSchema } from './notebook';
import { LIKELIHOODS, oracleCommandSchema } from './oracle';
import { seatingCommandSchema, secretCommandSchema } from './seats';
import { stageCommandSchema } from './stage';
import { subjectCommandSchema } from './subjects';
import { mentionField } from './prose';

export const commandSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('ask'),
    question: lineField('A question').min(1, 'Type a question first.'),
    kind: z.enum(['yes-no', 'open']),
    /** The characters and topics that the question names. */
    about: z.array(idField).max(50).optional(),
    /** The words that it names them by, where those are not simply their names. */
    called: z.array(mentionField).max(50).optional(),
    /** How likely a yes is. An open question ignores it. */
    likelihood: z.enum(LIKELIHOODS).optional(),
  }),
  z.object({ type: z.literal('oracle'), command: oracleCommandSchema }),
  z.object({ type: z.literal('generator'), command: generatorCommandSchema }),
  z.object({ type: z.literal('draw') }),
  z.object({
    type: z.literal('spread'),
    subject: lineField('The subject of a spread', LIMITS.name),
    kind: z.enum(['story', 'place']),
  }),
  z.object({ type: z.literal('add-card'), slot: idField }),
  z.object({ type: z.literal('put-away') }),
  z.object({ type: z.literal('shuffle') }),
  z.object({ type: z.literal('end-scene') }),
  z.object({ type: z.literal('end-session') }),
  z.object({
    type: z.literal('set-option'),
    option: idField,
    value: z.union([idField, z.number(), z.boolean()]),
  }),
  z.object({ type: z.literal('adventure'), command: adventureCommandSchema }),
  z.object({
    type: z.literal('import-character'),
    sheet: z.unknown(),
    portrait: pictureField.nullable(),
    notes: z.record(idField, writingField),
  }),
  ...ownCardCommands,
  ...tableCommands,
  ...rollCommands,
  z.object({ type: z.literal('notebook'), command: notebookCommandSchema }),
  z.object({ type: z.literal('subject'), command: subjectCommandSchema }),
  z.object({ type: z.literal('map'), command: mapCommandSchema }),
  z.object({ type: z.literal('stage'), command: stageCommandSchema }),
  z.object({ type: z.literal('seating'), command: seatingCommandSchema }),
  z.object({ type: z.literal('secret'), command: secretCommandSchema }),
  // Wrapped, so that no game's command can ever clash with one of these. The game's own schema checks it.
  z.object({ type: z.literal('game'), command: z.unknown() }),
]);

export type Command = z.infer<typeof commandSchema>;
