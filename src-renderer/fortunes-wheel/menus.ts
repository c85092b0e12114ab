import { ELEMENTS } from '@shared/cards';
import { AWARD_IDS, AWARDS } from '@shared/fortunes-wheel/awards';
import { propertyNames, signed } from '@shared/fortunes-wheel/sheets';
import type { CharacterView, EdgeView, SpellView, TaskView } from '@shared/fortunes-wheel/views';
import type { MenuItem } from '../ui/menu-item';
import { itemFigures, sheetFigures, taskFigures } from './figures';
import CorrectForm from './forms/CorrectForm.svelte';
import CreateForm from './forms/CreateForm.svelte';
import DistractionForm from './forms/DistractionForm.svelte';
import EdgeForm from './forms/EdgeForm.svelte';
import EditForm from './forms/EditForm.svelte';
import EnchantEdgeForm from './forms/EnchantEdgeForm.svelte';
import EnterForm from './forms/EnterForm.svelte';
import FindEdgeForm from './forms/FindEdgeForm.svelte';
import GiveForm from './forms/GiveForm.svelte';
import PlaceForm from './forms/PlaceForm.svelte';
import RenameForm from './forms/RenameForm.svelte';
import RestoreForm from './forms/RestoreForm.svelte';
import SacrificeForm from './forms/SacrificeForm.svelte';
import SpellForm from './forms/SpellForm.svelte';
import SpreadForm from './forms/SpreadForm.svelte';
import StrangerForm from './forms/StrangerForm.svelte';
import TaskForm from './forms/TaskForm.svelte';
import type { Screen } from './screen.svelte';
import { FORM_CHOICES } from './words';

const needsPayer = (screen: Screen): string | undefined =>
  screen.payers.length > 0 ? undefined : 'That needs a character with Fortune.';

export const cannotEnchant = (screen: Screen): string | undefined =>
  screen.game.enchantingAllowed
    ? needsPayer(screen)
    : 'Enchanting is turned off in this campaign’s settings.';

export function newcomers(screen: Screen): MenuItem[] {
  return [
    { label: 'Create a character', run: () => screen.open(CreateForm, {}) },
    { label: 'Type in a character', run: () => screen.open(EnterForm, {}) },
    { label: 'Meet a stranger', run: () => screen.open(StrangerForm, {}) },
    { label: 'Explore a place', run: () => screen.open(PlaceForm, {}) },
  ];
}

export function newEdges(screen: Screen): MenuItem[] {
  const disabled = needsPayer(screen);
  return [
    { label: 'Add a ready-made edge', run: () => screen.open(EdgeForm, {}) },
    { label: 'Craft an edge over time', disabled, run: () => screen.open(TaskForm, { kind: 'edge' }) },
    {
      label: 'Enchant an edge into the scene',
      disabled: cannotEnchant(screen),
      run: () => screen.open(FindEdgeForm, {}),
    },
  ];
}

export function newSpells(screen: Screen): MenuItem[] {
  const disabled = needsPayer(screen);
  return [
    { label: 'Add a ready-made spell', run: () => screen.open(SpellForm, {}) },
    { label: 'Craft a spell over time', disabled, run: () => screen.open(TaskForm, { kind: 'spell' }) },
    { label: 'Make a blood sacrifice', disabled, run: () => screen.open(SacrificeForm, {}) },
  ];
}

export function castings(screen: Screen, caster: string | undefined): MenuItem[] {
  return screen.game.spells
    .filter(({ owner }) => owner === caster)
    .map(({ id, name }) => ({
      label: `Cast ${name}`,
      disabled: screen.busy,
      run: () => screen.prepare({ type: 'cast', spell: id }, caster),
    }));
}

export function awards(screen: Screen, { id: character }: CharacterView): MenuItem[] {
  return AWARD_IDS.map((award) => ({
    label: `${signed(AWARDS[award].amount)} ${AWARDS[award].reason}`,
    run: () => screen.play({ type: 'award', character, award }),
  }));
}

export function recoveries(screen: Screen, character: CharacterView): MenuItem[] {
  const { id, name, elements } = character;
  const hurt =
    ELEMENTS.find((each) => elements[each]?.energy === 0) ??
    ELEMENTS.find((each) => elements[each]?.energy !== elements[each]?.score);
  const unhurt = hurt ? undefined : `${name} has lost no energy.`;
  const element = hurt ?? 'earth';
  const able = screen.game.characters.filter(
    ({ held, incapacitated, nature }) => held && !incapacitated && nature !== 'place',
  );
  const healer = able.find((each) => each === screen.chosen) ?? able.find(({ player }) => player) ?? able[0];
  return [
    {
      label: 'Heal with a skill',
      disabled: unhurt ?? (healer ? undefined : 'Nobody is fit to try.'),
      run: () => screen.prepare({ type: 'heal', patient: id, element }, healer?.id),
    },
    {
      label: 'Restore with Fortune',
      disabled: unhurt ?? needsPayer(screen),
      run: () => screen.open(RestoreForm, { character, element }),
    },
    { label: 'Rest', disabled: unhurt, run: () => screen.play({ type: 'rest', character: id }) },
  ];
}

export function characterMenu(screen: Screen, character: CharacterView): MenuItem[] {
  const { id, name } = character;
  const figures = sheetFigures(screen.game, character);
  const unfit = figures.length > 0 ? undefined : `${name} has no numbers yet.`;
  return [
    ...recoveries(screen, character),
    { label: 'Distract', run: () => screen.open(DistractionForm, { on: id }) },
    { label: 'Lay a Wheel spread', run: () => screen.openDuringAction(SpreadForm, { character }) },
    ...(character.fortune
      ? []
      : [
          {
            label: 'Draw Fortune',
            run: () => screen.table.playAtTable({ type: 'draw-fortune', character: id }),
          },
        ]),
    character.hasHand
      ? { label: 'Return the hand', run: () => screen.play({ type: 'return-hand', character: id }) }
      : { label: 'Deal a hand', run: () => screen.play({ type: 'deal-hand', character: id }) },
    { label: 'Change name or role', run: () => screen.open(EditForm, { character }) },
    { label: 'Correct a number', disabled: unfit, run: () => screen.open(CorrectForm, { figures }) },
    { label: 'Remove from the story', run: () => screen.play({ type: 'remove-character', character: id }) },
  ];
}

export function itemMenu(screen: Screen, item: EdgeView | SpellView): MenuItem[] {
  const { id } = item;
  const names = propertyNames(item);
  const payer = screen.payers.find((each) => each.id === item.owner) ?? screen.payers[0];
  const by = payer?.id ?? '';
  const disabled = needsPayer(screen);
  const particular: MenuItem[] =
    item.kind === 'edge'
      ? [{ label: 'Enchant it', disabled, run: () => screen.open(EnchantEdgeForm, { edge: item }) }]
      : FORM_CHOICES.filter(({ value }) => value !== item.form).map(({ value, label }) => ({
          label: `Keep it ${label.toLowerCase()}`,
          run: () => screen.play({ type: 'keep-spell', item: id, form: value }),
        }));
  return [
    ...item.fixes.map(({ element, price }) => ({
      label: `Fix ${element ? `its ${names[element]}` : 'it'} for ${price} Fortune`,
      disabled,
      run: () => screen.play({ type: 'fix-item', item: id, by, element }),
    })),
    ...ELEMENTS.filter((element) => item.properties[element].wears).map((element) => ({
      label: `Use a point of ${names[element]}`,
      run: () => screen.play({ type: 'use-item', item: id, element }),
    })),
    ...(item.worn
      ? [
          {
            label: 'Repair it',
            disabled,
            run: () => screen.play({ type: 'begin-repair', item: id, maker: by }),
          },
        ]
      : []),
    ...particular,
    { label: 'Give or put down', run: () => screen.open(GiveForm, { item }) },
    {
      label: item.kind === 'spell' ? 'Rename or reword' : 'Rename',
      run: () => screen.open(RenameForm, { item }),
    },
    { label: 'Correct a number', run: () => screen.open(CorrectForm, { figures: itemFigures(item) }) },
    { label: 'Remove', run: () => screen.play({ type: 'remove-item', item: id }) },
  ];
}

export function taskMenu(screen: Screen, task: TaskView): MenuItem[] {
  return [
    { label: 'Correct a number', run: () => screen.open(CorrectForm, { figures: taskFigures(task) }) },
    { label: 'Give it up', run: () => screen.play({ type: 'abandon-task', task: task.id }) },
  ];
}
