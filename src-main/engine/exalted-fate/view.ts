import type { Side } from '@shared/exalted-fate/rolls';
import { TRAIT_TERMS, TRAITS, USES, type Trait } from '@shared/exalted-fate/terms';
import type { CharacterView, Choice, ExaltedView } from '@shared/exalted-fate/views';
import { plainText } from '@shared/journal';
import { whyNot } from '@shared/outcome';
import { holds, speaksFor, type Seat } from '../campaign/seats';
import type { CampaignState } from '../campaign/state';
import { isWithheld } from '../campaign/world/private-sheets';
import { advancesOf } from './advancement';
import { choiceAt } from './aftermath';
import { aspectNote, aspectsOf, isLocked } from './aspects';
import { castView } from './cast-view';
import { noticesOf } from './character-creation';
import { charmViews } from './charms';
import { conflictView, lineUp } from './conflict';
import { effectView } from './effects';
import { breedingOffers } from './essence';
import { refreshOf } from './fate-points';
import { defenceOf, nextAttacks, usualOpposition } from './habits';
import { JADE_MASTER, STRESS_ATTACK } from './immaculate-monk';
import { characterIn } from './lookup';
import { helpOf, offersOf } from './offers';
import { mustAfford, priceText } from './prices';
import { asOffered, blank } from './private-sheets';
import { rerollsOpen } from './rerolls';
import { rollTitle } from './roll-report';
import { asKnownTo } from './secret-aspects';
import { mustAllowRefresh } from './sessions';
import { basicAspects, mustBeSorcerer, resistedBy } from './sorcery';
import { abilitiesOf, powerViews, rankIn } from './special-abilities';
import type { Character, ExaltedState } from './state';
import { stressText } from './stress';
import { downAs, isTakenOut, mustStand, rating, shareLeft } from './traits';
import { LIMITED, mustHaveRoundFor, usesOf } from './uses';

/** Dice are rolled in the open, so seats differ only in secret Aspects, private sheets and whom they may play. */
export function view(whole: CampaignState<ExaltedState>, seat: Seat): ExaltedView {
  const state = asKnownTo(whole.game, seat);
  const campaign = { ...whole, game: state };
  return {
    characters: castView(campaign, characterView).map((each) => ({
      ...(isWithheld(campaign, seat, each.id) ? outwardView(campaign, each) : each),
      yours: holds(seat, each.id),
    })),
    aspects: state.aspects.map((aspect) => {
      const { id, name, freeTags, keeper } = aspect;
      return { id, name, note: aspectNote(state, aspect), freeTags, secret: keeper !== undefined };
    }),
    conjured: state.conjured.map(({ id, name, caster, resistance, bindings }) => {
      return { id, name, caster, resistance, bindings };
    }),
    round: state.round,
    conflict: conflictView(state),
    lineUp: lineUp(campaign),
    attacks: Object.fromEntries(
      Object.entries(nextAttacks(state)).map(([id, attack]) => [id, asOffered(campaign, seat, attack)]),
    ),
    usualOpposition: usualOpposition(state),
    choice: choiceOf(campaign, seat),
    choiceElsewhere: isElsewhere(state, seat),
    handed: state.handed && asOffered(campaign, seat, state.handed),
    lastRoll: state.lastRoll && plainText(rollTitle(state, state.lastRoll)),
  };
}

/** Anyone can see that they have fallen, but not what dice their help would bring. */
function outwardView(
  campaign: CampaignState<ExaltedState>,
  { id, down }: Omit<CharacterView, 'yours'>,
): Omit<CharacterView, 'yours'> {
  return {
    ...characterView(campaign, blank(characterIn(campaign.game, id))),
    down,
    left: down ? 0 : 1,
    help: [],
  };
}

function choiceOf(campaign: CampaignState<ExaltedState>, seat: Seat): Choice | null {
  const { game: state } = campaign;
  const { roll } = state;
  if (!roll?.waiting) return null;
  // The last FATE point may have gone on something else since the dice fell, which leaves only Keep.
  const choice = choiceAt(state, roll, roll.waiting) ?? { kind: 'reroll', rerolls: [] };
  const mayRead = (sheet: string): boolean => !isWithheld(campaign, seat, sheet);
  if (choice.kind === 'aspects' && !mayRead(roll.request.actor.character))
    return { ...choice, suggested: [] };
  if (choice.kind !== 'reroll') return choice;
  const stress = choice.stress && stressText(state, roll, mayRead);
  // Keep answers for a seat's own dice first, and only then for those that it enters for another.
  const known = choice.rerolls.filter(({ aspect }) => !isWithheld(campaign, seat, aspect.owner));
  const own = known.filter(({ character }) => holds(seat, character));
  const called = known.filter(({ character }) => speaksFor(seat, character));
  return { ...choice, ...(stress && { stress }), rerolls: own.length > 0 ? own : called };
}

/** Stress is the table's to apply, from any seat. */
function isElsewhere(state: ExaltedState, seat: Seat): boolean {
  const { roll } = state;
  if (!roll?.waiting || roll.waiting === 'stress' || seat.behindScreen) return false;
  const choosers = roll.waiting === 'reroll' ? rerollsOpen(state, roll) : [roll.request.actor];
  return choosers.length > 0 && !choosers.some(({ character }) => speaksFor(seat, character));
}

function characterView(
  campaign: CampaignState<ExaltedState>,
  character: Character,
): Omit<CharacterView, 'yours'> {
  const { id, sheet, stress } = character;
  const { game } = campaign;
  const abilities = abilitiesOf(sheet);
  const defence = (threat: Trait): Side => defenceOf(game, character, threat);
  return {
    id,
    sheet,
    traits: TRAITS.map((trait) => ({
      trait,
      rating: rating(sheet, trait),
      stress: stress[trait],
      takenOut: isTakenOut(character, trait) ? TRAIT_TERMS[trait].atZero : null,
    })),
    down: downAs(character),
    left: shareLeft(character),
    defences: { body: defence('body'), mind: defence('mind'), spirit: defence('spirit') },
    breeding: breedingOffers(character),
    midRound: game.round === null && usesOf(character, 'charm') + usesOf(character, 'sorcery') > 0,
    whyNotRefresh: {
      fate: whyNot(() => mustAllowRefresh(game, character, 'refresh-fate')),
      essence: whyNot(() => mustAllowRefresh(game, character, 'refresh-essence')),
    },
    fate: character.fate,
    refresh: refreshOf(campaign, character),
    essence: character.essence,
    aspects: aspectsOf(sheet).map((aspect) => ({ ...aspect, locked: isLocked(character, aspect.id) })),
    offers: offersOf(game, character),
    help: helpOf(character),
    powers: powerViews(game, character),
    ranks: { monk: rankIn(sheet, 'monk'), sorcerer: rankIn(sheet, 'sorcerer') },
    abilities: abilities.map(({ name, does }) => ({ name, does })),
    uses: USES.filter(
      (use) => LIMITED[use].shown && abilities.some(({ name }) => name === LIMITED[use].name),
    ).map((use) => ({
      use,
      name: LIMITED[use].name,
      used: usesOf(character, use),
      of: LIMITED[use].most(sheet),
    })),
    charms: charmViews(sheet),
    spells: sheet.spells.map((spell) => ({
      id: spell.id,
      aspects: basicAspects(spell),
      resistedBy: resistedBy(spell),
      why: whyNot(() => {
        mustStand(character);
        mustBeSorcerer(character);
        mustHaveRoundFor(game, character, 'sorcery');
        mustAfford(character, [{ essence: spell.cost }]);
      }),
    })),
    cures: TRAITS.filter((trait) => JADE_MASTER.known(sheet) && stress[trait] > 0).map((trait) => ({
      trait,
      price: priceText(character, [STRESS_ATTACK]),
    })),
    effects: character.effects.map((effect) => effectView(game, character, effect)),
    experience: character.experience.map(({ id, text, session, checked }) => ({
      id,
      text,
      session,
      checked,
    })),
    mayEarn: usesOf(character, 'experience') === 0,
    unwritten: character.unwritten,
    advances: advancesOf(game, character),
    notices: noticesOf(campaign, character),
  };
}
