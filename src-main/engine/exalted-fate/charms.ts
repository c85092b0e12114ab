import type { CommandOf } from '@shared/exalted-fate/commands';
import type { SourceOf } from '@shared/exalted-fate/rolls';
import type { Charm, Sheet } from '@shared/exalted-fate/sheet';
import { POOL_TERMS, type RolledPool } from '@shared/exalted-fate/terms';
import type { CharmView } from '@shared/exalted-fate/views';
import type { Line } from '@shared/journal';
import { refuse } from '@shared/outcome';
import { consequence, fromSheets, outcome, say, working } from '../campaign/lines';
import { atStrength, charmCost, charmDoes, charmNote, priceWorking, strengthOf } from './charm-design';
import { begin, effectView } from './effects';
import { isGrandMaster } from './immaculate-monk';
import { characterIn, pick } from './lookup';
import type { Part } from './parts';
import { pay } from './prices';
import type { Character, Effect, ExaltedPlay, ExaltedState } from './state';
import { mustHaveRoundFor } from './uses';
import { listed, named } from './wording';

/** A Charm, or a Combo with all its Charms. */
interface CharmUse {
  id: string;
  name: string;
  charms: Charm[];
}

export function charmUse(sheet: Sheet, id: string, strength?: number): CharmUse {
  const combo = sheet.combos.find((each) => each.id === id);
  if (combo) {
    if (strength) refuse('fixed-strength', 'A Combo uses all its Charms as they are written.');
    return { ...combo, charms: combo.charms.map((part) => pick(sheet.charms, part, 'That Charm')) };
  }
  const charm = pick(sheet.charms, id, 'That Charm');
  return { id, name: charm.name, charms: [strength ? atStrength(charm, strength) : charm] };
}

export function charmViews(sheet: Sheet): CharmView[] {
  return [...sheet.charms, ...sheet.combos].map((each): CharmView => {
    const { charms } = charmUse(sheet, each.id);
    const confer = charms.some((charm) => charm.confer);
    const common = { id: each.id, name: each.name, confer, price: `${costOf(charms, 0)} Essence` };
    return 'effects' in each
      ? { ...common, quirk: each.quirk, does: charmDoes(each), strength: strengthOf(each) }
      : {
          ...common,
          quirk: '',
          does: `Combo: ${listed(
            charms.map(({ name }) => name),
            ' + ',
          )}`,
          strength: null,
        };
  });
}

/** A Charm used as part of a roll. A Combo pays for all its Charms, even one that is no help to this roll. */
export function charmPart(
  state: ExaltedState,
  character: Character,
  source: SourceOf<'charm'>,
  pool: RolledPool | null,
): Part {
  const use = charmUse(character.sheet, source.id, source.strength);
  mustBeFree(state, character, use, [character]);
  const serving = use.charms.filter((charm) => serves(charm, pool));
  const needs = serving.length === 0 ? use.charms[0]?.pool : null;
  const counting = needs ? use.charms.filter((charm) => serves(charm, needs)) : serving;
  const idle = use.charms.filter((charm) => !counting.includes(charm));
  const total = (count: (dice: ReturnType<typeof diceOf>) => number): number =>
    counting.reduce((sum, charm) => sum + count(diceOf(character.sheet, charm)), 0);
  return {
    name: use.name,
    scarlet: total(({ scarlet }) => scarlet),
    bonus: total(({ ebon, heighten }) => ebon + heighten),
    note: listed([
      ...counting.flatMap((charm) => [charmNote(charm), charm.effects.miracle > 0 && 'a Miracle']),
      ...idle.map(({ name, pool }) => pool && `${name} needs ${POOL_TERMS[pool].name}`),
    ]),
    price: { essence: costOf(use.charms, 0), use: 'charm' },
    ...(needs ? { needs } : {}),
  };
}

/** The Charms that are already at work on a character, but for those that this roll uses afresh. */
export function lastingCharmParts(
  character: Character,
  pool: RolledPool | null,
  fresh?: SourceOf<'charm'>,
): Part[] {
  const renewed = fresh ? charmUse(character.sheet, fresh.id).charms : [];
  return character.effects.flatMap((effect) => {
    if (effect.kind !== 'charm' || !serves(effect, pool)) return [];
    if (renewed.some((charm) => isFrom(effect, character, charm))) return [];
    return { name: effect.name, scarlet: effect.scarlet, bonus: effect.bonus, note: effect.note };
  });
}

export function useCharm(play: ExaltedPlay, user: Character, command: CommandOf<'use-charm'>): void {
  const use = charmUse(user.sheet, command.charm, command.strength);
  const others = [...new Set(command.conferOn)].map((id) => characterIn(play.game, id));
  if (others.includes(user))
    refuse('confer-on-self', 'A Charm is conferred on others. Choose nobody to use it on yourself.');
  if (others.length > 0 && !use.charms.some((charm) => charm.confer)) {
    refuse('no-confer', `${use.name} has no Confer effect, so it cannot be given to others.`);
  }
  mustBeFree(play.game, user, use, others.length > 0 ? others : [user]);
  const essence = costOf(use.charms, others.length);
  const sum = listed(
    use.charms.map((charm) => priceWorking(charm, others.length)),
    ' + ',
  );
  play.record({
    kind: 'action',
    title: say`${named(user)} uses ${use.name}`,
    ...(play.game.round !== null && { fight: 'aids' as const }),
    lines: [
      ...use.charms.map((charm) =>
        charm.quirk ? outcome`${charm.quirk}` : fromSheets([user.id], outcome`${charmDoes(charm)}`),
      ),
      fromSheets([user.id], working`${sum} = ${essence} Essence`),
      ...pay(play, user, [{ essence, use: 'charm' }]),
      ...takeEffect(play, user, use, others),
    ],
  });
}

/** Amplify, Range and Swap last a round, and Heightened Bonus a scene. A Miracle leaves nothing to track. */
export function takeEffect(play: ExaltedPlay, user: Character, use: CharmUse, others: Character[]): Line[] {
  return use.charms.flatMap((charm) => {
    const { scarlet, ebon, heighten } = diceOf(user.sheet, charm);
    const common = {
      kind: 'charm',
      name: charm.name,
      charm: charm.id,
      from: user.id,
      pool: charm.pool,
    } as const;
    const note = charmNote(charm);
    const effects = [
      { ...common, until: 'round' as const, scarlet, bonus: ebon, note },
      { ...common, until: 'scene' as const, scarlet: 0, bonus: heighten, note: '' },
    ].filter((effect) => effect.scarlet || effect.bonus || effect.note);
    const bearers = charm.confer && others.length > 0 ? others : [user];
    return bearers.flatMap((bearer) => {
      // The same Charm again takes the place of its earlier use, and never adds to it.
      const ids = bearer.effects.filter((each) => isFrom(each, user, charm)).map(({ id }) => id);
      if (ids.length > 0) play.emit({ type: 'effects-ended', character: bearer.id, ids });
      if (effects.length === 0 && bearer !== user) return [consequence`${named(bearer)} shares in it.`];
      return effects.map((effect) => {
        const { does, lasts } = effectView(play.game, bearer, begin(play, bearer, effect));
        return fromSheets([bearer.id], consequence`${named(bearer)}: ${does}, ${lasts}`);
      });
    });
  });
}

export function mustUsePool(name: string, needs: RolledPool, pool: RolledPool | null): void {
  if (needs !== pool)
    refuse('wrong-pool', `${name} works only on a roll that uses ${POOL_TERMS[needs].name}.`);
}

function mustBeFree(state: ExaltedState, user: Character, use: CharmUse, bearers: Character[]): void {
  mustHaveRoundFor(state, user, 'charm');
  const running = use.charms.find((charm) =>
    bearers.every(({ effects }) => effects.some((each) => isFrom(each, user, charm))),
  );
  if (running && use.charms.length === 1 && strengthOf(running)) {
    refuse('in-effect', `${running.name} is already in effect.`);
  }
}

function isFrom(effect: Effect, user: Character, charm: Charm): boolean {
  return effect.kind === 'charm' && effect.from === user.id && effect.charm === charm.id;
}

function serves(charm: { pool: RolledPool | null }, pool: RolledPool | null): boolean {
  return charm.pool === null || charm.pool === pool;
}

function costOf(charms: Charm[], people: number): number {
  return charms.reduce((sum, charm) => sum + charmCost(charm, people), 0);
}

/** A Grand Master's Immaculate Charms give double dice at the same price. */
function diceOf(sheet: Sheet, { pool, effects }: Charm): Record<'scarlet' | 'ebon' | 'heighten', number> {
  const times = pool === 'monk' && isGrandMaster(sheet) ? 2 : 1;
  return { scarlet: effects.scarlet * times, ebon: effects.ebon * times, heighten: effects.heighten * times };
}
