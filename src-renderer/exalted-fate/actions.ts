import type { CharacterView } from '@shared/exalted-fate/views';
import { comingsAndGoings } from '../campaign/presence';
import { notYours } from '../campaign/not-yours';
import { isTyping, type Action } from '../ui/actions';
import { nextStep } from './roll/next-step';
import type { UiState } from './ui-state.svelte';

/** Another seat's character can be rolled for too, when it is their turn. */
export function cannotActFor(ui: UiState, character: CharacterView): string | undefined {
  return notYours(character.sheet.name, ui.speaksFor(character.id));
}

/** What can be done for one character, in their menu and in the palette. */
export function characterActions(ui: UiState, character: CharacterView): Action[] {
  const { table } = ui;
  const { id } = character;
  const actions: Action[] = [
    { label: 'Edit the sheet', run: () => ui.editor.open(id) },
    { label: 'Experience and advances', run: () => (ui.form = { kind: 'experience', character: id }) },
    { label: 'Usual defences', run: () => (ui.form = { kind: 'defence', character: id }) },
    { label: 'Correct a number', run: () => (ui.form = { kind: 'correct', character: id }) },
    {
      label: 'Refresh Essence',
      disabled: character.whyNotRefresh.essence ?? undefined,
      run: () => ui.table.playAtTable({ type: 'refresh-essence', character: id }),
    },
    {
      label: 'Refresh FATE',
      disabled: character.whyNotRefresh.fate ?? undefined,
      run: () => table.play({ type: 'refresh-fate', character: id }),
    },
    { label: 'Duplicate', run: () => table.play({ type: 'duplicate-character', character: id }) },
    { label: 'Remove from the story', run: () => table.play({ type: 'remove-character', character: id }) },
  ];
  const theirs = notYours(character.sheet.name, character.yours);
  return [
    ...actions.map((action) => ({ ...action, disabled: theirs ?? action.disabled })),
    ...comingsAndGoings(table, id).map(({ label, disabled, run }) => ({ label, disabled, run })),
  ];
}

export function gameActions(ui: UiState): Action[] {
  const { table, game, selected, roll, begun } = ui;
  const step = table.atTable ? nextStep(ui) : null;
  const withStress = game.choice?.kind === 'reroll' && !!game.choice.stress;
  const building = roll.request !== null && game.choice === null;
  const rolling: Action[] = building
    ? [
        { label: 'Roll the dice', key: 'r', run: () => roll.throw() },
        ...(table.atTable && !roll.answering
          ? [{ label: 'Put the roll away', key: 'Escape', run: () => roll.close() }]
          : []),
      ]
    : [
        {
          label: 'Roll',
          key: 'r',
          inBar: begun,
          disabled: selected
            ? cannotActFor(ui, selected)
            : game.characters.length > 0
              ? 'Bring someone into the scene first.'
              : 'Create a character first.',
          run: () => {
            // From the manuscript's menu or a typed command, the roll's keys would go into the story.
            if (isTyping(document.activeElement)) document.activeElement.blur();
            if (selected) roll.open(selected.id);
          },
        },
      ];
  return [
    ...rolling,
    ...(game.choice?.kind === 'reroll' && !game.choiceElsewhere
      ? [
          {
            label: 'Keep the roll',
            key: 'Enter',
            run: () => ui.table.playAtTable({ type: 'keep', withStress }),
          },
        ]
      : []),
    ...(step
      ? [
          {
            label: `${step.title.replace(/\.$/, '')}: ${step.verb}`,
            key: 'Enter',
            run: () => table.play(step.command),
          },
        ]
      : []),
    {
      label: 'Again',
      key: 'g',
      // A reading needs the room for Put away.
      inBar: begun && !table.view.table.reading,
      disabled: game.lastRoll ? undefined : 'There is no roll to repeat yet.',
      run: () => ui.table.playAtTable({ type: 'repeat-roll' }),
    },
    {
      label: game.round ? 'Next round' : 'Conflict',
      key: 'o',
      inBar: begun,
      run: () => (game.round ? table.play({ type: 'next-round' }) : (ui.form = { kind: 'sides' })),
    },
    {
      label: 'End the conflict',
      disabled: game.round ? undefined : 'There is no conflict to end.',
      run: () => table.play({ type: 'end-rounds' }),
    },
    {
      label: begun ? 'New character' : 'Create a character',
      key: 'c',
      inBar: !begun,
      run: () => ui.editor.open(null),
    },
    { label: 'Quick opponent', key: 'q', run: () => (ui.form = { kind: 'opponent' }) },
    {
      label: 'Add a scene Aspect',
      key: 's',
      run: () => (ui.form = { kind: 'scene-aspect', aspect: null }),
    },
    ...(selected ? characterActions(ui, selected) : []).map((action) => ({
      ...action,
      label: `${selected?.sheet.name}: ${action.label}`,
    })),
  ];
}
