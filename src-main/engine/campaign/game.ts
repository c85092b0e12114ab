import type { z } from 'zod';
import type { Circumstance, Standing } from '@shared/display';
import type { RuleOption } from '@shared/games';
import type { ShownResult } from '@shared/journal';
import type { CastMember, Deed } from '@shared/notebook';
import type { SubjectKind } from '@shared/subjects';
import type { Centre } from '@shared/table';
import type { StatBlocks } from './adventure/stat-blocks';
import type { Billing } from './billing';
import type { CharacterFileFormat } from './character-files';
import type { Play } from './play';
import type { PrintedSheet } from './printed-sheet';
import type { Seat } from './seats';
import type { CampaignState } from './state';

/** Something that a game offers the player, and the commands that grant it. */
export interface Offer<Command> {
  label: string;
  commands: Command[];
}

/** What the world needs done to a sheet when its subject is renamed, changes kind, is merged or leaves. */
export interface SheetEdits<State = unknown, Command = unknown, Event = unknown> {
  /** Does nothing if the sheet already says so. */
  change(
    play: Play<State, Event>,
    id: string,
    to: { name?: string; picture?: string | null; kind?: SubjectKind },
  ): void;
  /** Nothing has been added to what `introduce` makes. */
  isBlank(state: State, id: string): boolean;
  /** Takes them off the table and out of any conflict, or refuses while a choice of theirs is open. */
  withdraw(play: Play<State, Event>, id: string): void;
  /** Someone who is down gets all their strength back. */
  revive(play: Play<State, Event>, id: string): void;
  removal(id: string): Command;
}

/** Which choices are open, so that the laptop can enter them for another seat. */
export interface Calling<State = unknown, Command = unknown> {
  /** Those who have a turn to take, or a part in what is on the table. It depends on nothing secret. */
  awaited(state: State): string[];
  /** Whose open choice a command is. Null for any other, such as a change to a sheet. */
  chooser(state: State, command: Command): string | null;
}

/** Something that the party won. One that is `slight` is told only if there is room. */
export interface Win {
  words: string;
  slight?: true;
}

export interface Waited {
  character: string;
  doing: string;
}

/** All that a campaign needs from a game. */
export interface Game<
  State = unknown,
  Command = unknown,
  Event = unknown,
  View = unknown,
  Query = unknown,
  Answer = unknown,
> {
  options: RuleOption[];
  commands: z.ZodType<Command>;
  queries: z.ZodType<Query>;
  characterFile: CharacterFileFormat<State, Event>;
  /** What an adventure can say about its characters, items and scenes. */
  statBlocks: StatBlocks<unknown, Command>;
  start(): State;
  /** The rules. Emits events on `play`, or calls `refuse`, which throws them all away. */
  decide(play: Play<State, Event>, command: Command): void;
  /** Changes `state` in place. No rules and no chance, so that a rule fix never rewrites history. */
  apply(state: State, event: Event): void;
  /** Follows `apply` in an open step of format 1, to fill in what that format did not record. */
  afterFormat1?(state: State, event: Event): void;
  /** Built field by field, so that nothing reaches a seat by being forgotten. */
  view(campaign: CampaignState<State>, seat: Seat): View;
  /** Odds, prices and whatever else depends on something that the player is still putting together. */
  answer(campaign: CampaignState<State>, query: Query, seat: Seat): Answer;
  /** What the game has on the table. An oracle reading covers it until it is put away. */
  centre(campaign: CampaignState<State>, seat: Seat): Centre;
  cast(state: State): CastMember[];
  /** Set if a cast member's `about` is made of their statistics, and so is as private as they are. */
  aboutIsPrivate?: true;
  /** The characters as they would be written on paper. */
  sheets(campaign: CampaignState<State>, seat: Seat): PrintedSheet[];
  /** The command that adds someone known only by name, as when they are first mentioned in the journal. */
  introduce(name: string): Command;
  sheetEdits: SheetEdits<State, Command, Event>;
  /** Those who are in a conflict or on the table, and so in the scene. */
  engaged(state: State): string[];
  /** Whether what an adventure's command would set out is there already, from an earlier one. */
  isSetOut(state: State, command: Command): boolean;
  /** What the party won by a result, if anything. */
  winIn(result: ShownResult, party: ReadonlySet<string>): Win | null;
  /** What finishing a thread or bringing back a story feature earns. */
  offers?(campaign: CampaignState<State>, deed: Deed, seat: Seat): Offer<Command>[];
  /** What the GM can give in one click in group play, such as an award to the whole party. */
  awards(campaign: CampaignState<State>, seat: Seat): Offer<Command>[];
  /** Whom the rules are waiting for: "Malcolm is choosing a card". The `others` have a choice too. */
  turn(campaign: CampaignState<State>): (Waited & { others?: Waited[] }) | null;
  /** For the player display: those in a conflict, in the order that they act, and then the rest of the party. */
  roster(state: State): Standing[];
  /** Whose strength an event changes, which may put them down or bring them round. */
  strengthChangedBy(event: Event): string | null;
  /** By the type of command. */
  billing: Partial<Record<string, Billing>>;
  /** An outcome that names nobody, reworded to name who won. */
  outcomeFor?(words: string, actor: string, opponent: string | undefined): string;
  calling: Calling<State, Command>;
  /** The seating has changed, and with it perhaps which hands are held for real. A game without hands has none. */
  rehand?(play: Play<State, Event>): void;
  /** What the player display keeps in sight, such as the round. It is only ever given the open state. */
  circumstances(state: State): Circumstance[];
  /** The place that the story is at, if the rules keep track of one. */
  whereabouts?(state: State): string | null;
  /** The lists whose members can be a character's, and so be hidden with them, each with the field that says whose. */
  ownedBy: Record<string, string>;
  /** The part of the state that lies on the table. Behind a screen there is a second table. */
  tableOf(state: State): Partial<State>;
  /** The story moves on: accept a result that is waiting, or refuse if a real choice is still open. */
  settle(play: Play<State, Event>): void;
  /** The oracle wants the table: clear what is finished, and keep any choice in progress. */
  clearTable(play: Play<State, Event>): void;
  /** Afterwards the campaign shuffles back every card that is not in a hand. */
  endScene(play: Play<State, Event>): void;
  /** Follows `endScene`. */
  endSession?(play: Play<State, Event>): void;
}
