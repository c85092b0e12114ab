import type { Command } from '@shared/commands';
import { isName, type Result } from '@shared/journal';
import type { CastMember } from '@shared/notebook';
import type { Game } from '../game';
import type { Play } from '../play';
import { knows, type Seat } from '../seats';
import type { CampaignState } from '../state';
import { changeProfile } from './profiles';

// A private sheet is in no view, forecast or export but its keeper's. Of an open roll, the others are told
// the cards, the dice and the total: see `fromSheets`.

/** Whether this seat may not read a character's statistics. */
export function isWithheld({ world }: Pick<CampaignState, 'world'>, seat: Seat, id: string | null): boolean {
  return id !== null && !knows(seat, world.profiles[id]?.sheetKeeper);
}

/** What anyone can tell of someone whose sheet they may not read. */
export function outwardly(game: Game, member: CastMember): CastMember {
  return { ...member, hurt: '', about: game.aboutIsPrivate ? '' : member.about };
}

/** A copy of a private sheet would give the original away. */
export function keepLike(play: Play, original: string, copies: string[]): void {
  const sheetKeeper = play.campaign.world.profiles[original]?.sheetKeeper;
  for (const copy of copies) changeProfile(play, copy, { sheetKeeper });
}

/** Trying such a command ahead would read the sheet out. A blow names nobody, but would tell what fells them. */
export function reachesWithheld(
  game: Game,
  campaign: CampaignState,
  { seat, events }: Play,
  command: Command,
): boolean {
  const named = JSON.stringify(command).split('"');
  const struck = events.map((event) => (event.type === 'game' ? game.strengthChangedBy(event.event) : null));
  return [...named, ...struck].some((each) => isWithheld(campaign, seat, each));
}

/** What a keeper does to their own private sheet is journalled as their secret. */
export function keepSheetChanges({ campaign, events, seat, announced }: Play): void {
  for (const event of events) {
    if (event.type !== 'recorded' || event.result.kind !== 'change' || announced.has(event.entry)) continue;
    const keeper = sheetsOf(event.result)
      .map((id) => campaign.world.profiles[id]?.sheetKeeper)
      .find(Boolean);
    if (keeper && knows(seat, keeper)) event.keeper ??= keeper;
  }
}

/** A change is to the sheet that its title begins with, or to those without which none of its lines is left. */
function sheetsOf({ title: [first], lines = [], fight }: Result): string[] {
  if (first && isName(first)) return [first.who];
  if (fight || lines.some(({ text }) => text.length > 0)) return [];
  return lines.flatMap(({ inFull }) => inFull?.sheets ?? []);
}
