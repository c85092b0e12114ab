import { z } from 'zod';
import { LIMITS, writingField } from '@shared/fields';
import { GAME_IDS, GAMES, type GameId } from '@shared/games';
import { attempt, refuse } from '@shared/outcome';
import { RULES } from '../../engine/games';
import { isWholeWebp } from '../../saves/pictures';
import { decode } from '../text';

const FORMAT = 'wheelhouse-character';
const VERSION = 1;
export const CHARACTER_BYTES = 8_000_000;
export const CHARACTER_TOO_LARGE = `That is larger than ${CHARACTER_BYTES / 1_000_000} MB, the most for a character file.`;

interface CharacterFile {
  game: GameId;
  /** In the shape of that game's `characterFile.schema`. */
  character: unknown;
  notes: Record<string, string>;
  portrait: Uint8Array | null;
}

/** The portrait comes last, so that everything a person might read is at the top. */
export function writeCharacter({ game, character, notes, portrait }: CharacterFile): string {
  const picture = portrait && Buffer.from(portrait).toString('base64');
  return `${JSON.stringify({ format: FORMAT, version: VERSION, game, character, notes, portrait: picture }, null, 2)}\n`;
}

export function holdsCharacter(text: string): boolean {
  return /^\s*\{/.test(text) && text.includes(FORMAT);
}

export function readCharacter(bytes: Uint8Array): CharacterFile {
  if (bytes.length > CHARACTER_BYTES) refuse('too-large', CHARACTER_TOO_LARGE);
  const text = attempt(() => decode(bytes));
  if (!text.ok || !holdsCharacter(text.value)) notACharacter();
  const file = parsed(text.value);
  if (file.format !== FORMAT) notACharacter();
  if (checked(z.int().min(1), file.version, 'version') > VERSION)
    refuse('newer', 'That character was exported by a newer Wheelhouse. Update this one to import them.');
  const game = checked(z.enum(GAME_IDS), file.game, 'game');
  const { schema, notes: topics } = RULES[game].characterFile;
  const notes = checked(z.record(z.string(), writingField).default({}), file.notes, 'notes');
  return {
    game,
    character: checked(schema, file.character, 'sheet'),
    notes: Object.fromEntries(Object.entries(notes).filter(([topic]) => topics.includes(topic))),
    portrait: portraitFrom(checked(z.string().nullish(), file.portrait, 'portrait')),
  };
}

export function mustBeFor(game: GameId, file: CharacterFile): void {
  if (file.game === game) return;
  const { name } = RULES[file.game].characterFile.describe(file.character);
  refuse(
    'wrong-game',
    `${name} is a character for ${GAMES[file.game].name}, and this campaign plays ${GAMES[game].name}.`,
  );
}

function parsed(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text.replaceAll('\0', ' ').trim()) as Record<string, unknown>;
  } catch {
    return damaged('it is cut short, or has been edited into something unreadable.');
  }
}

function checked<T>(schema: z.ZodType<T>, value: unknown, what: string): T {
  const read = schema.safeParse(value, { error: () => '?' });
  if (read.success) return read.data;
  const { message = '?', path = [] } = read.error.issues[0] ?? {};
  const field = path.findLast((step) => typeof step === 'string') ?? what;
  return damaged(message === '?' ? `its “${field.slice(0, 40)}” is missing or wrong.` : message);
}

function portraitFrom(encoded: string | null | undefined): Uint8Array | null {
  if (!encoded) return null;
  const bytes = Buffer.from(encoded, 'base64');
  if (bytes.length > LIMITS.pictureBytes) damaged('its portrait is too large to keep.');
  return isWholeWebp(bytes) ? bytes : damaged('its portrait is not a whole picture.');
}

function damaged(how: string): never {
  return refuse('damaged', `That character file is damaged: ${how}`);
}

function notACharacter(): never {
  return refuse(
    'not-a-character',
    'That is not a character file. One is made with Export this character, on the World page.',
  );
}
