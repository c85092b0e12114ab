import type { CommandOf } from '@shared/exalted-fate/commands';
import type { OpposedRoll, Opposition, Side, Source } from '@shared/exalted-fate/rolls';
import type { Spell } from '@shared/exalted-fate/sheet';
import { TRAIT_TERMS, type RolledPool, type Trait } from '@shared/exalted-fate/terms';
import { attempt, refuse } from '@shared/outcome';
import { say, working } from '../campaign/lines';
import { holds } from '../campaign/seats';
import { enemiesAmong, standing } from './conflict';
import type { Plan } from './plan';
import { resistedBy } from './sorcery';
import { partOf, partsOf } from './sources';
import type { Character, ExaltedPlay, ExaltedState, Habits, Stance } from './state';
import { downAs } from './traits';
import { listed, named } from './wording';

/** What costs nothing and is as true of the next roll as of the last. */
export const HABITUAL: Source['kind'][] = ['pool', 'expert', 'specialty', 'style', 'meditation'];

/** Someone who has not yet fought starts with the best that they have of these. */
const FITTING: Record<Trait, RolledPool[]> = {
  body: ['monk', 'soldier', 'assassin'],
  mind: ['scholar', 'emissary'],
  spirit: ['courtier', 'soldier'],
};

const USUAL_TARGET: Opposition = { kind: 'target', target: 10 };

/** What an open character does behind a screen leaves no trace in what everyone is offered. */
export function changeHabits(play: ExaltedPlay, character: Character, change: Habits): void {
  const { seat, campaign } = play;
  if (seat.behindScreen && !campaign.screens[seat.id]?.hidden.includes(character.id)) return;
  const habits = { ...character.habits, ...change };
  if (JSON.stringify(habits) !== JSON.stringify(character.habits ?? {}))
    play.emit({ type: 'habits-set', character: character.id, habits });
}

export function noteHabits(play: ExaltedPlay, { request, spell, actor, opposition }: Plan): void {
  const { against, conflict, circumstances, distant } = request;
  const opponent = typeof opposition === 'number' ? null : opposition.character;
  if (against.kind !== 'opponent' || !opponent) {
    if (!spell && (against.kind === 'target' || against.kind === 'resistance'))
      rememberOpposition(play, against);
    return changeHabits(play, actor.character, play.game.round === null ? { foe: undefined } : {});
  }
  const fight = conflict !== null;
  changeHabits(play, actor.character, {
    ...(fight && { foe: opponent.id }),
    ...(fight && !spell && { attack: { ...stanceOf(request.actor), conflict, circumstances, distant } }),
  });
  // An attacker can name the defender's dice for one roll, but only the defender's seat sets what they start from.
  const chose = holds(play.seat, opponent.id) && !downAs(opponent);
  const threat = threatOf(request.actor, spell);
  changeHabits(play, opponent, {
    ...(fight && !lastFoe(play.game, opponent) && { foe: actor.character.id }),
    ...(chose && { defences: { ...opponent.habits?.defences, [threat]: stanceOf(against) } }),
  });
}

export function setDefence(play: ExaltedPlay, character: Character, command: CommandOf<'set-defence'>): void {
  if (command.sources.some(({ kind }) => !HABITUAL.includes(kind)))
    refuse(
      'not-habitual',
      'A usual defence holds only pools, Specialties and styles. Add the rest to each roll.',
    );
  const parts = partsOf(play.game, command, false).filter(({ slot }) => slot);
  const before = play.events.length;
  changeHabits(play, character, {
    defences: { ...character.habits?.defences, [command.against]: stanceOf(command) },
  });
  if (play.events.length === before) return;
  play.record({
    kind: 'change',
    title: say`${named(character)}’s defence against ${TRAIT_TERMS[command.against].name}`,
    lines: [working`${listed([TRAIT_TERMS[command.trait].name, ...parts.map(({ name }) => name)])}`],
  });
}

/** Only a character's defences and their side outlast a scene. */
export function forgetScene(play: ExaltedPlay): void {
  rememberOpposition(play, null);
  for (const character of play.game.characters)
    changeHabits(play, character, { foe: undefined, attack: undefined });
}

export function usualOpposition({ lastOpposition }: ExaltedState): Opposition {
  return lastOpposition ?? USUAL_TARGET;
}

export function threatOf({ trait }: Side, spell?: Spell | null): Trait {
  return (spell && resistedBy(spell)) ?? trait;
}

export function defenceOf(state: ExaltedState, character: Character, threat: Trait): Side {
  const { defences, attack } = character.habits ?? {};
  const stance = defences?.[threat] ?? (attack?.trait === threat ? attack : bestStance(character, threat));
  return sideFrom(state, character, stance);
}

/** Each goes on with the same foe while they stand, and then turns to the enemy whom fewest are fighting. */
export function nextAttacks(state: ExaltedState): Record<string, OpposedRoll> {
  const byId = new Map(state.characters.map((each) => [each.id, each]));
  const up = standing(state);
  const engaged = new Map<string | undefined, number>();
  for (const foe of up.map(({ id }) => byId.get(id)?.habits?.foe))
    engaged.set(foe, (engaged.get(foe) ?? 0) + 1);
  const pressure = ({ id }: { id: string }): number => engaged.get(id) ?? 0;
  const foeOf = (character: Character): Character | undefined => {
    const fighter = up.find(({ id }) => id === character.id);
    if (!fighter) return downAs(character) ? undefined : lastFoe(state, character);
    const enemies = enemiesAmong(up, fighter);
    const same = enemies.find(({ id }) => id === character.habits?.foe);
    return byId.get((same ?? enemies.sort((one, other) => pressure(one) - pressure(other))[0])?.id ?? '');
  };
  return Object.fromEntries(
    state.characters.flatMap((character) => {
      const foe = foeOf(character);
      return foe ? [[character.id, attackOn(state, character, foe)]] : [];
    }),
  );
}

function attackOn(state: ExaltedState, character: Character, foe: Character): OpposedRoll {
  // Whoever has not struck yet answers in kind.
  const [own, theirs] = [character.habits?.attack, foe.habits?.attack];
  const trait = theirs?.trait ?? 'body';
  const actor = own ? sideFrom(state, character, own) : defenceOf(state, character, trait);
  return {
    purpose: '',
    actor,
    against: { kind: 'opponent', ...defenceOf(state, foe, actor.trait) },
    conflict: (own ?? theirs)?.conflict ?? trait,
    circumstances: [...(own?.circumstances ?? [])],
    distant: own?.distant,
    spell: null,
  };
}

function lastFoe({ characters }: ExaltedState, { habits }: Character): Character | undefined {
  return habits?.foe ? characters.find((each) => each.id === habits.foe && !downAs(each)) : undefined;
}

function rememberOpposition(play: ExaltedPlay, opposition: Opposition | null): void {
  if (JSON.stringify(opposition) !== JSON.stringify(play.game.lastOpposition))
    play.emit({ type: 'opposition-remembered', opposition });
}

function stanceOf({ trait, sources }: Side): Stance {
  return { trait, sources: sources.filter(({ kind }) => HABITUAL.includes(kind)) };
}

function bestStance({ sheet: { pools } }: Character, trait: Trait): Stance {
  const [pool] = FITTING[trait]
    .filter((each) => pools[each] > 0)
    .sort((one, other) => pools[other] - pools[one]);
  return { trait, sources: pool ? [{ kind: 'pool', pool }] : [] };
}

/** Without whatever has since left the sheet. */
function sideFrom(state: ExaltedState, character: Character, { trait, sources }: Stance): Side {
  const side = { character: character.id, trait, sources: [] };
  const kept = (source: Source): boolean => {
    const part = attempt(() => partOf(state, side, source));
    return part.ok && (!part.value.needs || character.sheet.pools[part.value.needs] > 0);
  };
  return { ...side, sources: downAs(character) ? [] : sources.filter(kept) };
}
