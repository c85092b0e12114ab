import { z } from 'zod';
import type { Command } from '../commands';
import { idField } from '../fields';
import { GAME_IDS, PLAY_STYLE_IDS } from '../games';
import type { MapPicture } from '../maps/commands';
import { pictureField } from '../pictures';
import { campaign, move } from '../requests';
import type { Reply } from '../views';
import { adventureSchema } from './model';
import type { Flaw, KnownAdventure, Manuscript, Mistake } from './views';

/** Without a GM, whoever asks for the whole text says that they have seen the spoiler warning. */
const spoiling = campaign.extend({ warned: z.boolean(), shelved: idField.optional() });

export const ADVENTURE_REQUESTS = {
  'adventure:new-campaign': z.object({
    game: z.enum(GAME_IDS),
    style: z.enum(PLAY_STYLE_IDS),
    name: z.string().max(1_000).optional(),
  }),
  'adventure:starter': move,
  'adventure:import': move.extend({ shelve: z.boolean().optional() }),
  'adventure:export': spoiling,
  'adventure:read': spoiling,
  'adventure:known': campaign,
  'adventure:check': z.object({ adventure: adventureSchema }),
  'adventure:cut-map': campaign.extend({ picture: pictureField }),
  'character:import': campaign,
  'character:export': campaign.extend({ character: idField }),
} as const;

/** Null means that the system's dialog was cancelled. */
export interface AdventureReplies {
  'adventure:new-campaign': { campaign: string };
  'adventure:starter': Reply;
  'adventure:import': { file: string; mistakes: Mistake[]; notes: string[]; reply: Reply | null } | null;
  'adventure:export': { path: string } | null;
  'adventure:read': Manuscript;
  'adventure:known': KnownAdventure | null;
  'adventure:check': { flaws: Flaw[]; advice: Flaw[] };
  'adventure:cut-map': MapPicture;
  /** The command that adds them, which may go on to deal a hand. */
  'character:import': Command | null;
  'character:export': { path: string } | null;
}
