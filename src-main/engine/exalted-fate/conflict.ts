import { areAllies, SIDE_NAMES, SIDES, type Side } from '@shared/conflicts';
import type { RollRequest } from '@shared/exalted-fate/rolls';
import { isPlayers } from '@shared/exalted-fate/sheet';
import type { ConflictView, ExaltedView } from '@shared/exalted-fate/views';
import type { Line } from '@shared/journal';
import { consequence, strong } from '../campaign/lines';
import type { CampaignState } from '../campaign/state';
import { presenceOf } from '../campaign/world/presence';
import { characterIn } from './lookup';
import type { Character, ExaltedPlay, ExaltedState, Fighter } from './state';
import { downAs } from './traits';
import { namedInTurn } from './wording';

/** `what` starts a sentence: "Nobody advances". */
export function untilPeace(what: string): string {
  return `${what} during a conflict. End it first.`;
}

export function setFighters(play: ExaltedPlay, fighters: Fighter[]): void {
  if (JSON.stringify(fighters) !== JSON.stringify(play.game.fighters))
    play.emit({ type: 'fighters-set', fighters });
}

/** A latecomer acts last. The order is everyone's to see, so nobody joins it from behind a screen. */
export function join(play: ExaltedPlay, id: string, side: Side): void {
  const { round, fighters } = play.game;
  if (round === null || play.seat.behindScreen || fighters.some((each) => each.id === id)) return;
  setFighters(play, [...fighters, { id, side, acted: false }]);
}

export function noteTurn(play: ExaltedPlay, request: RollRequest): void {
  if (!play.seat.behindScreen) setFighters(play, fightersAfter(play.game, request));
}

/** Those who trade blows are in the conflict, and a roll is the turn of its maker and their helpers. */
export function fightersAfter(state: ExaltedState, { actor, against, conflict }: RollRequest): Fighter[] {
  const fighters = [...state.fighters];
  if (state.round !== null && conflict && against.kind === 'opponent') {
    for (const [id, other] of [
      [actor.character, against.character],
      [against.character, actor.character],
    ] as const) {
      if (fighters.some((each) => each.id === id)) continue;
      const facing = fighters.find((each) => each.id === other)?.side;
      const side = usualSide(characterIn(state, id));
      fighters.push({ id, side: facing && areAllies(side, facing) ? 'alone' : side, acted: false });
    }
  }
  const acting = [actor, ...actor.sources.filter((source) => source.kind === 'helper')];
  return fighters.map((each) =>
    acting.some(({ character }) => character === each.id) ? { ...each, acted: true } : each,
  );
}

export function endTurn(play: ExaltedPlay, id: string): void {
  if (play.seat.behindScreen) return;
  setFighters(
    play,
    play.game.fighters.map((each) => (each.id === id ? { ...each, acted: true } : each)),
  );
}

export function standing(state: ExaltedState): Fighter[] {
  const down = new Set(state.characters.filter(downAs).map(({ id }) => id));
  return state.fighters.filter(({ id }) => !down.has(id));
}

export function enemiesAmong(fighters: Fighter[], { id, side }: Fighter): Fighter[] {
  return fighters.filter((other) => other.id !== id && !areAllies(side, other.side));
}

export function conflictView(state: ExaltedState): ConflictView | null {
  const { round, fighters, roll } = state;
  if (round === null) return null;
  const up = standing(state);
  const fighting = (among: Fighter[]): boolean => among.some((each) => enemiesAmong(among, each).length > 0);
  const acting = roll?.waiting ? up.find(({ id }) => id === roll.request.actor.character) : undefined;
  // Enemies who flee or yield are no longer among the sides, but those who fought them remember.
  const fought = fighting(fighters) || fighters.some(({ id }) => characterIn(state, id).habits?.foe);
  return {
    fighters: fighters.map(({ id, side, acted }) => ({ id, side, acted })),
    turn: (acting ?? up.find(({ acted }) => !acted))?.id ?? null,
    decided: fought && !fighting(up) ? verdictOn(state, up[0]) : null,
  };
}

export function isInScene(campaign: CampaignState, { id, sheet }: Character): boolean {
  return presenceOf(campaign, id, isPlayers(sheet)) === 'here';
}

/** The party that is here, and whoever else has been in this scene and is on their feet. */
export function lineUp(campaign: CampaignState<ExaltedState>): ExaltedView['lineUp'] {
  const { characters, round } = campaign.game;
  if (round !== null) return [];
  return characters
    .filter((each) => isInScene(campaign, each) && (isPlayers(each.sheet) || !downAs(each)))
    .map((each) => ({ id: each.id, side: usualSide(each) }))
    .sort((one, other) => SIDES.indexOf(one.side) - SIDES.indexOf(other.side));
}

/** "Party: Sumi, Rhen" */
export function sideLines(state: ExaltedState, fighters: Fighter[]): Line[] {
  return SIDES.flatMap((side) => {
    const members = fighters.filter((each) => each.side === side).map(({ id }) => characterIn(state, id));
    return members.length > 0 ? consequence`${strong(SIDE_NAMES[side])}: ${namedInTurn(members)}` : [];
  });
}

function usualSide({ sheet, habits }: Character): Side {
  return isPlayers(sheet) ? 'party' : (habits?.side ?? 'foes');
}

function verdictOn(state: ExaltedState, survivor: Fighter | undefined): string {
  if (!survivor) return 'Nobody is left standing.';
  if (survivor.side === 'alone')
    return `Only ${characterIn(state, survivor.id).sheet.name} is left standing.`;
  return survivor.side === 'party' ? 'Only the party is left standing.' : 'Only the foes are left standing.';
}
