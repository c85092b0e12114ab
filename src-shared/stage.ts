import { z } from 'zod';
import type { CardId } from './cards';
import { idField, LIMITS, lineField, writingField } from './fields';
import { pictureField } from './pictures';
import type { Prose } from './prose';
import { campaign } from './requests';

/** What can be sent to the stage. All but a handout and a recap are named, and read afresh as the players know them. */
const pieceSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('passage'), entry: idField }),
  z.object({ kind: z.literal('portrait'), subject: idField }),
  z.object({ kind: z.literal('map'), map: idField }),
  z.object({
    kind: z.literal('handout'),
    title: lineField('A title', LIMITS.line),
    picture: pictureField.nullable(),
    /** A blank line parts its paragraphs. */
    text: writingField,
  }),
  z.object({
    kind: z.literal('previously'),
    title: lineField('A title', LIMITS.line * 2),
    parts: z.array(z.object({ heading: lineField('A heading'), text: writingField })).max(10),
  }),
]);

export type Piece = z.infer<typeof pieceSchema>;

export const stageCommandSchema = z.discriminatedUnion('type', [
  /** A secret is refused. It has to be revealed first. */
  z.object({ type: z.literal('show'), piece: pieceSchema }),
  z.object({ type: z.literal('show-again'), shown: idField }),
  /** Back to the table. What was shown stays with the players. */
  z.object({ type: z.literal('lower') }),
  z.object({ type: z.literal('take-back'), shown: idField }),
  z.object({ type: z.literal('blank'), blank: z.boolean() }),
]);

export type StageCommand = z.infer<typeof stageCommandSchema>;

export const PIECE_NAMES: Record<Piece['kind'], string> = {
  passage: 'Passage',
  portrait: 'Portrait',
  map: 'Map',
  handout: 'Handout',
  previously: 'Previously',
};

export interface ShownPiece {
  id: string;
  kind: Piece['kind'];
  title: string;
}

/** A piece as every player may see it. */
export interface Exhibit extends ShownPiece {
  picture: string | null;
  /** Stands in for a portrait that has no picture. */
  card: CardId | null;
  /** It has no mentions, so it can be drawn with no campaign at hand. */
  body: Prose;
  /** To be read with `map:view`, `asPlayers`. */
  map: string | null;
}

/** The same for every seat, but for `directs`. */
export interface StageView {
  /** The id of what is up in place of the table. */
  now: string | null;
  blank: boolean;
  /** Newest first. `stage:exhibit` gives each in full. */
  shown: ShownPiece[];
  /** This seat may send things to the stage. */
  directs: boolean;
}

export const STAGE_REQUESTS = {
  'stage:exhibit': campaign.extend({ shown: idField }),
  /** The real card or dice that a command was waiting for will not be entered. */
  'stage:stop-waiting': campaign,
};

export interface StageReplies {
  'stage:exhibit': Exhibit | null;
  'stage:stop-waiting': null;
}
