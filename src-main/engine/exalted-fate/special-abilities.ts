import type { CommandOf } from '@shared/exalted-fate/commands';
import type { Sheet } from '@shared/exalted-fate/sheet';
import type { Pool } from '@shared/exalted-fate/terms';
import type { PowerView } from '@shared/exalted-fate/views';
import { refuse, whyNot } from '@shared/outcome';
import { say } from '../campaign/lines';
import { mustKnow, type Ability, type Power } from './ability';
import { ANIMA_POWERS } from './anima';
import { ART_OF_WAR } from './art-of-war';
import { IMMACULATE_TRAINING } from './immaculate-monk';
import { mustAfford, pay, priceText } from './prices';
import { PULSE_OF_EMPIRE } from './pulse-of-empire';
import { HEPTAGRAM_TRAINING, SORCERER_RANKS } from './sorcerer';
import type { Character, ExaltedPlay, ExaltedState } from './state';
import { mustStand } from './traits';
import { mustHaveRoundFor } from './uses';
import { named } from './wording';

const ABILITIES = [
  ...ANIMA_POWERS,
  ...IMMACULATE_TRAINING,
  ...ART_OF_WAR,
  ...HEPTAGRAM_TRAINING,
  ...PULSE_OF_EMPIRE,
];

export function abilitiesOf(sheet: Sheet): Ability[] {
  return ABILITIES.filter((ability) => ability.known(sheet));
}

/** The title that goes with the dice in a Special Pool. */
export function rankIn({ pools }: Sheet, pool: Pool): string | undefined {
  const titles =
    pool === 'monk' ? IMMACULATE_TRAINING.map(({ name }) => name) : pool === 'sorcerer' ? SORCERER_RANKS : [];
  return titles.slice(0, pools[pool]).at(-1);
}

export function powerViews(state: ExaltedState, character: Character): PowerView[] {
  return abilitiesOf(character.sheet).flatMap(({ name, does, power }) => {
    if (!power) return [];
    const { id, asks = null, placing = null } = power;
    const why = whyNot(() => mustBeReady(state, character, name, power));
    const warning = power.warning?.(character) ?? null;
    return { id, name, does, asks, placing, warning, price: priceText(character, [power.price]), why };
  });
}

export function usePower(play: ExaltedPlay, character: Character, command: CommandOf<'use-power'>): void {
  const { sheet } = character;
  const ability = [...abilitiesOf(sheet), ...ABILITIES].find(({ power }) => power?.id === command.power);
  if (command.power === 'anima' && !sheet.element)
    refuse('no-element', `${sheet.name} has no Element, and so no Anima Power.`);
  if (!ability?.power) throw new Error(`No ability has the power ${command.power}`);
  const { name, power } = ability;
  mustKnow(sheet, ability);
  mustBeReady(play.game, character, name, power);
  if (power.asks && !command.text) refuse('invalid', `Fill in “${power.asks}” first.`);
  const paid = pay(play, character, [power.price]);
  const lines = power.use(play, character, command);
  const title = say`${named(character)}: ${name}`;
  play.record({ kind: 'action', title, lines: power.secret ? paid : [...lines, ...paid] });
  if (power.secret)
    play.record(
      { kind: 'change', title: say`What ${named(character)} knows`, lines },
      play.seatFor(character.id),
    );
}

function mustBeReady(state: ExaltedState, character: Character, name: string, power: Power): void {
  mustStand(character);
  if (power.price.use === 'sorcery') mustHaveRoundFor(state, character, 'sorcery');
  if (character.effects.some(({ kind }) => kind === power.begins))
    refuse('in-effect', `${name} is already in effect.`);
  mustAfford(character, [power.price]);
}
