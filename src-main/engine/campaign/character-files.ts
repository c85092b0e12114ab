import type { z } from 'zod';
import type { Command } from '@shared/commands';
import { parse } from '@shared/fields';
import type { Game } from './game';
import type { Play } from './play';

/** How a game's characters travel between campaigns. A `Packed` is written to files, so only ever add to it. */
export interface CharacterFileFormat<State = unknown, Event = unknown, Packed = unknown> {
  schema: z.ZodType<Packed>;
  /** The notes on a sheet, by the last part of their keys. */
  notes: string[];
  /** What belongs to the character, and not to the scene or the deck. */
  pack(state: State, id: string): { packed: Packed; portrait: string | null };
  /** Adds them to the cast and the journal, and gives their id. */
  unpack(play: Play<State, Event>, packed: Packed, portrait: string | null): string;
  /** The first line sums them up. */
  describe(packed: Packed): { name: string; lines: string[] };
}

type Arrival = Omit<Extract<Command, { type: 'import-character' }>, 'type'>;

export function arrive(game: Game, play: Play, { sheet, portrait, notes }: Arrival): string {
  const { characterFile } = game;
  const id = characterFile.unpack(play, parse(characterFile.schema, sheet), portrait);
  for (const topic of characterFile.notes) writeNote(play, `note:${id}:${topic}`, notes[topic] ?? '');
  return id;
}

/** Starts a note off, in the same record as the thing that it is about. */
export function writeNote(play: Play, key: string, text: string): void {
  if (text) play.emitForCampaign({ type: 'noted', key, text });
}
