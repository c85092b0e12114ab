import { CARD_IDS, ELEMENTS } from '@shared/cards';
import { SIDES } from '@shared/conflicts';
import { AWARD_IDS } from '@shared/fortunes-wheel/awards';
import { byElement } from '@shared/fortunes-wheel/sheets';

/** One plausible command of each type, from what is in view. `roll(n)` gives 0 to n − 1. */
export function candidates(game, roll) {
  const pick = (list) => list[roll(list.length)];
  const id = (list) => pick(list)?.id ?? 'none';
  const maybe = (value) => (roll(2) ? value : undefined);
  const element = () => pick(ELEMENTS);
  const someone = () => id(game.characters);
  const small = () => byElement(() => roll(4));
  const drawn = () => (roll(3) ? roll(12) : 'draw');
  const approach = (character) => {
    const skill = maybe(pick(game.characters.find((each) => each.id === character)?.skills ?? []));
    const edges = game.edges.filter((edge) => edge.owner === character && roll(2)).map((edge) => edge.id);
    return { character, element: skill?.element ?? element(), skill: skill?.name, edges, card: roll(8) > 0 };
  };
  const opposition = pick([
    { kind: 'character', ...approach(someone()), chooses: roll(2) > 0 },
    { kind: 'character', ...approach(id(game.characters.filter((each) => each.chooses))), chooses: true },
    { kind: 'difficulty', value: drawn(), card: roll(2) > 0 },
    { kind: 'edge', edge: id(game.edges) },
    { kind: 'stranger', name: 'Stranger', element: element() },
  ]);
  const character = (roll(2) && game.conflict?.turn) || someone();
  const [actor, by, item, task] = [
    approach(character),
    someone(),
    id([...game.edges, ...game.spells]),
    id(game.tasks),
  ];
  const name = pick(['Ash', 'Birch', 'Cedar']);
  const design = { master: element(), target: element() };
  const spell = pick(game.spells);
  const enchanted = pick(game.enchantable)?.card;
  const chooser = game.characters.find((each) => each.id === game.action?.chooser);
  const harm = pick(['used', 'used', 'none', element()]);
  const figure = pick([
    { of: pick(['score', 'energy']), character, element: element() },
    { of: pick(['fortune', 'ceiling', 'initiative']), character },
    { of: pick(['property', 'full-property']), item, element: element() },
    { of: pick(['progress', 'aim', 'time']), task, element: element() },
    { of: 'distraction', distraction: id(game.distractions) },
    { of: 'total', side: pick(['actor', 'opposition']) },
  ]);
  const facets = [
    { name: 'Up', modifier: 1 },
    { name: 'Down', modifier: -1 },
  ];
  const fields = {
    'create-character': { name },
    rotate: { direction: pick(['clockwise', 'anticlockwise']) },
    'enter-character': { name, scores: byElement(() => 1 + roll(10)), fortune: roll(100) },
    'edit-character': { player: roll(2) > 0, nature: pick(['person', 'place']) },
    'reveal-element': { score: drawn() },
    'character-spread': { subject: '' },
    'set-skill': { points: roll(5) },
    'set-facets': { facets },
    'add-edge': { owner: by, properties: byElement(() => (roll(4) ? roll(6) : 'draw')) },
    'give-item': { to: maybe(by) ?? null },
    'use-item': {
      item: id([...game.edges, ...game.spells].filter((each) => each.fixes.length > 0)),
      element: 'fire',
    },
    reinforce: { fighters: [], strangers: [{ name: 'Guard', element: 'earth', count: 2 }] },
    'change-side': { side: pick(SIDES) },
    'join-conflict': { character: by },
    'fix-item': { element: maybe(element()) },
    'add-distraction': { value: drawn(), on: maybe(by) ?? null },
    'lift-distraction': { distraction: id(game.distractions) },
    'go-to': { place: maybe(by) ?? null },
    'set-dampening': { place: maybe(by) ?? null, value: drawn() },
    act: { actor, opposition, harm },
    heal: { actor, patient: by },
    work: { actor },
    cast: { spell: spell?.id ?? 'none', actor: { character: spell?.owner ?? by }, opposition },
    'choose-card': { card: maybe(pick(chooser?.hand ?? [])?.id) ?? 'blind' },
    'name-card': { card: chooser?.hand[0] ?? { id: pick(CARD_IDS), orientation: 'day' } },
    defend: approach(chooser?.id ?? by),
    settle: { shrug: roll(3), harm: maybe(harm) },
    restore: { points: 1 },
    'begin-conflict': {
      strangers: roll(8) ? [] : [{ name: 'Guard', element: 'earth' }],
      fighters: [...new Set([character, by, someone()])].map((each) => ({
        character: each,
        element: element(),
      })),
    },
    'begin-task': {
      maker: by,
      product: { kind: pick(['edge', 'spell']), ...design },
      aims: byElement(() => roll(2)),
    },
    'begin-repair': { maker: by },
    'add-spell': {
      owner: by,
      ...design,
      properties: { ...small(), water: 9 },
      form: pick(['rote', 'tome', 'scroll']),
    },
    'keep-spell': { form: pick(['rote', 'tome', 'scroll']) },
    sacrifice: { victim: character, damage: 1 + roll(3) },
    'enchant-edge': { points: 1 },
    'find-edge': { properties: small(), fix: roll(2) > 0 },
    'enchant-card': { card: enchanted?.id ?? 'major-0', into: { id: pick(CARD_IDS), orientation: 'night' } },
    award: { award: pick(AWARD_IDS) },
    correct: { figure, value: roll(12) },
  };
  return (type) => ({ type, character, name, element: element(), by, item, task, ...fields[type] });
}
