import { z } from 'zod';
import { idField, LIMITS } from '../fields';
import { campaign } from '../requests';
import { BLOCK, type Point } from './grid';
import type { AtlasView } from './views';

export const MAP_REQUESTS = {
  /** Shows the first map, if the one that is named is not there to be seen. */
  'map:view': campaign.extend({
    map: idField.optional(),
    at: z.object({ session: z.int(), scene: z.int() }).optional(),
    asPlayers: z.boolean().optional(),
  }),
  'map:tiles': campaign.extend({ map: idField, level: z.int().min(0), block: z.int().min(0) }),
  /** One block, in the order of its cells. */
  'map:add-tiles': campaign.extend({
    tiles: z
      .array(z.instanceof(Uint8Array))
      .min(1)
      .max(BLOCK ** 2)
      .refine(
        (tiles) => tiles.reduce((sum, { length }) => sum + length, 0) <= LIMITS.pictureBytes,
        'That picture is too large to keep.',
      ),
  }),
  'map:web': campaign,
};

export interface MapReplies {
  'map:view': AtlasView;
  'map:tiles': { cell: number; bytes: Uint8Array<ArrayBuffer> }[];
  'map:add-tiles': { file: string };
  /** Where the cards of the web have been put, by subject. */
  'map:web': Record<string, Point>;
}
