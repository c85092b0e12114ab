import { ELEMENTS } from '@shared/cards';
import { AWARD_IDS, AWARDS } from '@shared/fortunes-wheel/awards';
import { propertyNames, signed } from '@shared/fortunes-wheel/sheets';
import type { CharacterView, EdgeView, SpellView, TaskView } from '@shared/fortunes-wheel/views';
import { comingsAndGoings } from '../campaign/presence';
import { notYours } from '../campaign/not-yours';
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
import FortuneForm from './forms/FortuneForm.svelte';
import GiveForm from './forms/GiveForm.svelte';
import PlaceForm from './forms/PlaceForm.svelte';
import RenameForm from './forms/RenameForm.svelte';
import RestoreForm from './forms/RestoreForm.svelte';
import SacrificeForm from './forms/SacrificeForm.svelte';
import SpellForm from './forms/SpellForm.svelte';
import SpreadForm from './forms/SpreadForm.svelte';
import StrangerForm from './forms/StrangerForm.svelte';
import TaskForm from './forms/TaskForm.svelte';
import type { UiState } from './ui-state.svelte';
import { FORM_CHOICES } from './words';

export function newcomers(ui: UiState): MenuItem[] {
  return [
    { label: 'Create a character', run: () => ui.open(CreateForm, {}) },
    { label: 'Type in a character', run: () => ui.open(EnterForm, {}) },
    { label: 'Meet a stranger', run: () => ui.open(StrangerForm, {}) },
    { label: 'Explore a place', run: () => ui.open(PlaceForm, {}) },
  ];
}

export function newEdges(ui: UiState): MenuItem[] {
  const disabled = ui.game.whyNot.pay;
  return [
    { label: 'Add a ready-made edge', run: () => ui.open(EdgeForm, {}) },
    { label: 'Craft an edge over time', disabled, run: () => ui.open(TaskForm, { kind: 'edge' }) },
    {
      label: 'Enchant an edge into the scene',
      disabled: ui.game.whyNot.enchant,
      run: () => ui.open(FindEdgeForm, {}),
    },
  ];
}

export function newSpells(ui: UiState): MenuItem[] {
  const disabled = ui.game.whyNot.pay;
  return [
    { label: 'Add a ready-made spell', run: () => ui.open(SpellForm, {}) },
    { label: 'Craft a spell over time', disabled, run: () => ui.open(TaskForm, { kind: 'spell' }) },
    { label: 'Make a blood sacrifice', disabled, run: () => ui.open(SacrificeForm, {}) },
  ];
}

export function castings(ui: UiState, caster: string | undefined): MenuItem[] {
  return ui.game.spells
    .filter(({ owner }) => owner === caster)
    .map(({ id, name }) => ({
      label: `Cast ${name}`,
      disabled: ui.game.whyNot.act,
      run: () => ui.prepare({ type: 'cast', spell: id }, caster),
    }));
}

export function awards(ui: UiState, { id: character }: CharacterView): MenuItem[] {
  return AWARD_IDS.map((award) => ({
    label: `${signed(AWARDS[award].amount)} ${AWARDS[award].reason}`,
    run: () => ui.play({ type: 'award', character, award }),
  }));
}

export function recoveries(ui: UiState, character: CharacterView): MenuItem[] {
  const { id, name, held, wound, whyNot } = character;
  const element = wound ?? 'earth';
  const able = ui.game.healers.flatMap((each) => ui.character(each) ?? []);
  return [
    {
      label: 'Heal with a skill',
      disabled: whyNot.recover ?? ui.game.whyNot.heal,
      run: () => ui.prepare({ type: 'heal', patient: id, element }, ui.likeliest(able)?.id),
    },
    {
      label: 'Restore with Fortune',
      disabled: whyNot.recover ?? ui.game.whyNot.pay,
      run: () => ui.open(RestoreForm, { character, element }),
    },
    {
      label: 'Rest',
      disabled: notYours(name, held) ?? whyNot.recover,
      run: () => ui.play({ type: 'rest', character: id }),
    },
  ];
}

export function characterMenu(ui: UiState, character: CharacterView): MenuItem[] {
  const { id, name, held, whyNot } = character;
  const disabled = notYours(name, held);
  const figures = sheetFigures(ui.game, character);
  const unfit = figures.length > 0 ? undefined : `${name} has no numbers yet.`;
  return [
    ...recoveries(ui, character),
    { label: 'Distract', run: () => ui.open(DistractionForm, { on: id }) },
    { label: 'Lay a Wheel spread', run: () => ui.openDuringAction(SpreadForm, { character }) },
    ...(character.fortune
      ? []
      : [
          {
            label: 'Give them Fortune',
            disabled,
            run: () => ui.openDuringAction(FortuneForm, { character }),
          },
        ]),
    character.hasHand
      ? {
          label: 'Return the hand',
          disabled: disabled ?? whyNot.swap,
          run: () => ui.play({ type: 'return-hand', character: id }),
        }
      : {
          label: 'Deal a hand',
          disabled: disabled ?? whyNot.swap,
          run: () => ui.play({ type: 'deal-hand', character: id }),
        },
    ...comingsAndGoings(ui.table, id),
    { label: 'Duplicate', disabled, run: () => ui.play({ type: 'duplicate', character: id }) },
    { label: 'Change name or role', disabled, run: () => ui.open(EditForm, { character }) },
    { label: 'Correct a number', disabled: disabled ?? unfit, run: () => ui.open(CorrectForm, { figures }) },
    {
      label: 'Remove from the story',
      disabled,
      run: () => ui.play({ type: 'remove-character', character: id }),
    },
  ];
}

export function itemMenu(ui: UiState, item: EdgeView | SpellView): MenuItem[] {
  const { id } = item;
  const names = propertyNames(item);
  const payer = ui.payers.find((each) => each.id === item.owner) ?? ui.payers[0];
  const by = payer?.id ?? '';
  const disabled = ui.game.whyNot.pay;
  const particular: MenuItem[] =
    item.kind === 'edge'
      ? [{ label: 'Enchant it', disabled, run: () => ui.open(EnchantEdgeForm, { edge: item }) }]
      : FORM_CHOICES.filter(({ value }) => value !== item.form).map(({ value, label }) => ({
          label: `Keep it ${label.toLowerCase()}`,
          disabled: ui.character(item.owner)?.whyNot.swap,
          run: () => ui.play({ type: 'keep-spell', item: id, form: value }),
        }));
  return [
    ...item.fixes.map(({ element, price }) => ({
      label: `Fix ${element ? `its ${names[element]}` : 'it'} for ${price} Fortune`,
      disabled,
      run: () => ui.play({ type: 'fix-item', item: id, by, element }),
    })),
    ...ELEMENTS.filter((element) => item.properties[element].wears).map((element) => ({
      label: `Use a point of ${names[element]}`,
      run: () => ui.play({ type: 'use-item', item: id, element }),
    })),
    ...(item.worn
      ? [
          {
            label: 'Repair it',
            disabled,
            run: () => ui.play({ type: 'begin-repair', item: id, maker: by }),
          },
        ]
      : []),
    ...particular,
    { label: 'Give or put down', run: () => ui.open(GiveForm, { item }) },
    {
      label: item.kind === 'spell' ? 'Rename or reword' : 'Rename',
      run: () => ui.open(RenameForm, { item }),
    },
    { label: 'Correct a number', run: () => ui.open(CorrectForm, { figures: itemFigures(item) }) },
    { label: 'Remove', run: () => ui.play({ type: 'remove-item', item: id }) },
  ];
}

export function taskMenu(ui: UiState, task: TaskView): MenuItem[] {
  return [
    { label: 'Correct a number', run: () => ui.open(CorrectForm, { figures: taskFigures(task) }) },
    { label: 'Give it up', run: () => ui.play({ type: 'abandon-task', task: task.id }) },
  ];
}
