import { PLAY_STYLES } from '@shared/games';
import type { Span } from '@shared/journal';
import { refuse } from '@shared/outcome';
import { HOST, type Real, type SeatingCommand } from '@shared/seats';
import type { Game } from './game';
import { say, who } from './lines';
import type { Play } from './play';
import { chairsAt, gmOf, ownSeatOf, type Chair, type Seating } from './seats';
import type { CampaignState } from './state';
import { subjectsAmong } from './topics';
import { isLost } from './world/presence';

type CommandOf<Type> = Extract<SeatingCommand, { type: Type }>;

export function arrangeSeats(game: Game, play: Play, command: SeatingCommand): void {
  const { seating, style } = play.campaign;
  switch (command.type) {
    case 'set-style':
      mustBeHost(play, 'The style of play');
      if (command.style === style) return;
      play.emitForCampaign({ type: 'style-set', style: command.style });
      announce(play, say`The style of play is now: ${PLAY_STYLES[command.style].name}`);
      return game.rehand?.(play);
    case 'name-seat':
      play.label = `Name the seat of ${chairIn(game, play, command.seat).label}`;
      return change(play, { names: withEntry(seating.names, command.seat, command.name || null) });
    case 'seat-character':
      seatCharacter(game, play, command);
      return game.rehand?.(play);
    case 'open-hands':
      mustBeHost(play, 'Whether hands are open');
      change(play, { openHands: command.open });
      return announce(play, say`Hands are now ${command.open ? 'open' : 'private'}`);
    case 'set-real':
      setReal(game, play, command);
      return game.rehand?.(play);
    case 'pass-gm':
      return passGm(game, play, command);
    case 'give-charge':
      return giveCharge(game, play, command);
    case 'enter-area':
      return enterArea(game, play, command.subject);
    case 'award': {
      const award = game.awards(play.campaign, play.seat)[command.choice];
      if (!award) refuse('no-offer', 'That is no longer on offer.');
      for (const each of award.commands) game.decide(play, each);
      play.label = award.label;
    }
  }
}

/** A role that was lent for one draw goes back once a card has been turned or a die thrown for all to see. */
export function endLoan(play: Play): void {
  if (play.campaign.seating.gmForOneDraw) change(play, { gmForOneDraw: null });
}

/** A player who has lost their character keeps their seat, and so their name, phone and secrets, with the next that they make. */
export function seatSuccessor(game: Game, before: CampaignState, play: Play): void {
  if (play.seat.role !== 'player' || play.seat.behindScreen) return;
  const own = chairsAt(game, before).find(({ id }) => id === play.seat.id)?.characters ?? [];
  if (own.length === 0 || !own.every(({ id }) => isLost(before, id))) return;
  const known = new Set(game.cast(before.game).map(({ id }) => id));
  const next = game.cast(play.game).find(({ id, player }) => player && !known.has(id));
  if (!next) return;
  change(play, { playedFrom: withEntry(play.campaign.seating.playedFrom, next.id, play.seat.id) });
  game.rehand?.(play);
}

function change(play: Play, changes: Partial<Seating>): void {
  const { seating } = play.campaign;
  if (JSON.stringify({ ...seating, ...changes }) === JSON.stringify(seating))
    refuse('unchanged', 'That would change nothing.');
  play.emitForCampaign({ type: 'seating-changed', changes });
}

function announce(play: Play, title: Span[]): void {
  play.record({ kind: 'change', title });
}

function withEntry<T>(record: Record<string, T>, key: string, value: T | null): Record<string, T> {
  if (value !== null) return { ...record, [key]: value };
  return Object.fromEntries(Object.entries(record).filter(([each]) => each !== key));
}

function chairIn(game: Game, play: Play, seat: string): Chair {
  const chair = chairsAt(game, play.campaign).find(({ id }) => id === seat);
  return chair ?? refuse('no-such-seat', 'That seat is not at this table.');
}

/** These would show one player another's cards or secrets. */
function mustBeHost(play: Play, what: string): void {
  if (play.seat.role === 'host') return;
  const host = play.campaign.style === 'gm' ? 'the GM’s seat' : 'the whole table’s seat';
  refuse('not-your-seat', `${what} is settled from ${host}. Change seats first.`);
}

function mustBeGmLess(play: Play): void {
  if (play.campaign.style !== 'gm-less') refuse('has-gm', 'The GM’s role passes only in GM-less play.');
}

function seatCharacter(game: Game, play: Play, { character, seat }: CommandOf<'seat-character'>): void {
  mustBeHost(play, 'Who plays whom');
  const member = game.cast(play.campaign.game).find(({ id, player }) => id === character && player);
  if (!member) refuse('not-a-player', 'Only a player’s character has a seat.');
  const chair = seat === null || seat === ownSeatOf(character) ? null : chairIn(game, play, seat);
  if (chair?.id === HOST) refuse('not-a-player', 'To have the GM play them, make them a minor character.');
  change(play, { playedFrom: withEntry(play.campaign.seating.playedFrom, character, chair?.id ?? null) });
  announce(play, chair ? say`${chair.label} now plays ${who(member)}` : say`${who(member)} has a seat again`);
}

function setReal(game: Game, play: Play, { seat, what, real }: CommandOf<'set-real'>): void {
  const { seating } = play.campaign;
  if (what === 'hands') {
    if (!game.rehand) refuse('no-hand', 'This game has no hands of cards.');
    if (seat === HOST) refuse('not-a-player', 'Only a player’s character has a hand that is held for real.');
    // Either way the hand is dealt afresh, which is not for another player to bring about.
    if (seat !== play.seat.id) mustBeHost(play, 'How another’s hand is kept');
  }
  if (seat === null) {
    change(play, { real: { ...seating.real, [what]: real ?? false } });
    return announce(play, say`The table now ${wayWith(what, real ?? false)}`);
  }
  const { label } = chairIn(game, play, seat);
  const own = withEntry<boolean>({ ...seating.realBySeat[seat] }, what, real);
  change(play, { realBySeat: withEntry(seating.realBySeat, seat, Object.keys(own).length > 0 ? own : null) });
  announce(play, say`${label} now ${wayWith(what, real)}`);
}

function wayWith(what: keyof Real, real: boolean | null): string {
  if (real === null) return `${what === 'hands' ? 'keeps a hand' : `uses ${what}`} as the table does`;
  if (what === 'hands') return real ? 'keeps real cards in hand' : 'lets Wheelhouse deal';
  return `uses ${real ? 'real' : 'Wheelhouse’s'} ${what}`;
}

function passGm(game: Game, play: Play, { seat, forOneDraw }: CommandOf<'pass-gm'>): void {
  mustBeGmLess(play);
  const chair = seat === null || seat === HOST ? null : chairIn(game, play, seat);
  if (chair && forOneDraw) {
    change(play, { gmForOneDraw: chair.id });
    return announce(play, say`${chair.label} is GM for one draw`);
  }
  change(play, { gm: chair?.id ?? null, gmForOneDraw: null, area: null });
  const byArea = gmOf(game, play.campaign)?.by === 'area' ? ', once the story leaves this place' : '';
  announce(play, say`${chair ? `${chair.label} is now GM` : 'Everyone shares the GM’s role'}${byArea}`);
}

function giveCharge(game: Game, play: Play, command: CommandOf<'give-charge'>): void {
  mustBeGmLess(play);
  const subject = subjectIn(game, play, command.subject);
  const chair = command.seat === null || command.seat === HOST ? null : chairIn(game, play, command.seat);
  change(play, { charges: withEntry(play.campaign.seating.charges, subject.id, chair?.id ?? null) });
  announce(
    play,
    chair
      ? say`${chair.label} is GM for ${who(subject)}`
      : say`${who(subject)} no longer has a GM of their own`,
  );
}

function enterArea(game: Game, play: Play, id: string | null): void {
  mustBeGmLess(play);
  const area = id === null ? null : subjectIn(game, play, id);
  change(play, { area: area?.id ?? null });
  const gm = gmOf(game, play.campaign);
  const role = gm ? `, and ${chairIn(game, play, gm.seat).label} is GM` : '';
  announce(play, area ? say`The story moves to ${who(area)}${role}` : say`The story moves on${role}`);
}

function subjectIn(game: Game, play: Play, id: string): { id: string; name: string } {
  return subjectsAmong(game, play.campaign, [id])[0] ?? refuse('gone', 'That is no longer in the story.');
}
