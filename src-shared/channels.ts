import { z } from 'zod';
import { ADVENTURE_REQUESTS, type AdventureReplies } from './adventure/channels';
import { APPEARANCE_REQUESTS, type AppearanceReplies } from './appearances';
import { commandSchema } from './commands';
import { DISPLAY_REQUESTS, type DisplayReplies } from './display';
import { enteredField } from './entering';
import type { Recurring } from './oracle';
import { EXPORT_REQUESTS, type ExportReplies } from './exports';
import { draftBaseSchema, type DraftBase, type Revised } from './drafts';
import { cardIdField, idField, LIMITS, nameField } from './fields';
import { GAME_IDS, PLAY_STYLE_IDS } from './games';
import type { Appearances, Entry, JournalChanges, JournalPage, LatestScene, Outline } from './journal';
import { NUMBER_ROLES, sourceField, type MeaningsReading, type TableReading } from './imports';
import { STAGE_REQUESTS, type StageReplies } from './stage';
import { LAN_REQUESTS, type LanReplies } from './lan/channels';
import { MAP_REQUESTS, type MapReplies } from './maps/channels';
import { JOURNAL_IMPORT_REQUESTS, type JournalImportReplies } from './journal-import';
import type { Outcome } from './outcome';
import type { OwnMeanings } from './own-cards';
import type { TableContents } from './random-tables';
import { proseField } from './prose';
import { campaign, move, nothing } from './requests';
import { REVISING_REQUESTS, type RevisingReplies } from './revising';
import { SAFEKEEPING_REQUESTS, type SafekeepingReplies } from './safekeeping';
import { searchSchema, type Found } from './search';
import { SHELF_REQUESTS, type ShelfReplies } from './shelf';
import type { CampaignView, Preview, Reply, Shelves } from './views';

/** Every request that a window can make. The gateway checks each against its schema. */
export const REQUESTS = {
  'library:list': nothing,
  'library:create': z.object({
    name: nameField('A campaign'),
    game: z.enum(GAME_IDS),
    style: z.enum(PLAY_STYLE_IDS),
  }),
  'library:sample': z.object({ game: z.enum(GAME_IDS) }),
  'library:rename': campaign.extend({ name: nameField('A campaign') }),
  'library:duplicate': campaign,
  'library:trash': campaign,
  'library:restore': campaign,
  'library:destroy': campaign,
  'campaign:open': campaign.extend({ seat: idField.optional(), anyway: z.boolean().optional() }),
  'campaign:close': nothing,
  'campaign:sit': campaign.extend({ seat: idField }),
  'campaign:command': move.extend({ command: commandSchema, entered: enteredField.optional() }),
  'campaign:undo': move,
  'campaign:redo': move,
  'campaign:preview': campaign.extend({ command: commandSchema }),
  'campaign:query': campaign.extend({ query: z.unknown() }),
  'campaign:add-picture': campaign.extend({
    bytes: z
      .instanceof(Uint8Array)
      .refine((bytes) => bytes.length <= LIMITS.pictureBytes, 'That picture is too large to keep.'),
  }),
  'journal:page': campaign.extend({
    before: z.int().min(0).optional(),
    from: z.int().min(0).optional(),
    limit: z.int().min(1).max(200),
  }),
  'journal:add': campaign.extend({
    id: idField,
    text: proseField,
    after: idField.optional(),
    secret: z.boolean().optional(),
  }),
  /** With a `base`, the text replaces only what it was made from. Null is a draft whose base is not known. */
  'journal:write': campaign.extend({ key: idField, text: proseField, base: draftBaseSchema.nullish() }),
  'journal:strike': campaign.extend({ entry: idField, struck: z.boolean() }),
  'journal:conceal': campaign.extend({ entry: idField, secret: z.boolean() }),
  'journal:struck': campaign,
  'journal:outline': campaign,
  'journal:latest': campaign,
  'journal:search': campaign.extend(searchSchema.shape),
  'journal:read': campaign.extend({ key: idField }),
  'journal:appearances': campaign.extend({ card: cardIdField }),
  'journal:recurring': campaign,
  ...APPEARANCE_REQUESTS,
  ...REVISING_REQUESTS,
  ...MAP_REQUESTS,
  ...STAGE_REQUESTS,
  ...JOURNAL_IMPORT_REQUESTS,
  ...EXPORT_REQUESTS,
  ...SAFEKEEPING_REQUESTS,
  ...ADVENTURE_REQUESTS,
  ...DISPLAY_REQUESTS,
  ...LAN_REQUESTS,
  ...SHELF_REQUESTS,
  'import:read-table': z.object({ source: sourceField, numbers: z.enum(NUMBER_ROLES).optional() }),
  'import:read-meanings': z.object({ source: sourceField }),
  'import:kept-table': campaign.extend({ table: idField }),
  'import:kept-meanings': campaign,
  'window:still-saving': z.object({}),
  'window:ready-to-close': z.object({ saved: z.boolean() }),
} as const;

export interface Replies
  extends
    JournalImportReplies,
    AdventureReplies,
    AppearanceReplies,
    DisplayReplies,
    ExportReplies,
    LanReplies,
    MapReplies,
    StageReplies,
    SafekeepingReplies,
    ShelfReplies,
    RevisingReplies {
  'library:list': Shelves;
  'library:create': { campaign: string };
  'library:sample': { campaign: string };
  'library:rename': null;
  'library:duplicate': { campaign: string };
  'library:trash': { campaign: string };
  'library:restore': { campaign: string };
  'library:destroy': null;
  'campaign:open': CampaignView;
  'campaign:close': null;
  'campaign:sit': CampaignView;
  'campaign:command': Reply;
  'campaign:undo': Reply;
  'campaign:redo': Reply;
  'campaign:preview': Preview;
  'campaign:query': unknown;
  'campaign:add-picture': { picture: string };
  'journal:page': JournalPage;
  'journal:add': JournalChanges;
  'journal:write': Revised;
  'journal:strike': JournalChanges;
  'journal:conceal': JournalChanges;
  'journal:struck': Entry[];
  'journal:outline': Outline;
  'journal:latest': LatestScene;
  'journal:search': Found;
  /** `shown` says that the key is an entry which can be seen in the journal. */
  'journal:read': { text: string; base: DraftBase | null; shown: boolean };
  'journal:appearances': Appearances;
  'journal:recurring': Recurring;
  'import:read-table': TableReading;
  'import:read-meanings': MeaningsReading;
  'import:kept-table': TableContents;
  'import:kept-meanings': OwnMeanings;
  'window:still-saving': null;
  'window:ready-to-close': null;
}

export type Channel = keyof typeof REQUESTS;
export type Request<C extends Channel> = z.infer<(typeof REQUESTS)[C]>;

/** What main can tell a window unasked. */
export type Signal =
  | 'closing'
  | 'news'
  | 'phones'
  | 'elsewhere'
  | 'backups'
  | 'branch'
  | 'save-archive'
  | 'import-archive'
  | 'diagnostics'
  | 'new-campaign'
  | 'library'
  | 'export'
  | 'settings'
  | 'undo'
  | 'redo'
  | 'palette'
  | 'search'
  | 'replace'
  | 'larger'
  | 'smaller'
  | 'shortcuts'
  | 'about';

/** The preload script's whole surface, as `window.wheelhouse`. */
export interface Bridge {
  invoke<C extends Channel>(channel: C, request: Request<C>): Promise<Outcome<Replies[C]>>;
  onSignal(listener: (signal: Signal) => void): () => void;
}
