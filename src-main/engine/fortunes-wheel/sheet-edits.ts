import { ELEMENTS } from '@shared/cards';
import type { CheckedCommand } from '@shared/fortunes-wheel/commands';
import type { Nature } from '@shared/fortunes-wheel/sheets';
import type { SubjectKind } from '@shared/subjects';
import type { SheetEdits } from '../campaign/game';
import { decide } from './decide';
import { withdraw } from './departures';
import { changeEnergy, isIncapacitated } from './elements';
import { characterIn } from './lookup';
import { settleInPassing } from './settling';
import type { FortunesEvent, FortunesState } from './state';
import { clearTable, mustNotBeCreating } from './table';

const NATURE_OF: Partial<Record<SubjectKind, Nature>> = {
  person: 'person',
  place: 'place',
  item: 'thing',
  faction: 'force',
};

export const sheetEdits: SheetEdits<FortunesState, CheckedCommand, FortunesEvent> = {
  change(play, id, to) {
    const was = characterIn(play.game, id);
    const { name = was.name, picture: portrait = was.portrait } = to;
    const nature = (to.kind && NATURE_OF[to.kind]) ?? was.nature;
    if (name !== was.name || portrait !== was.portrait || nature !== was.nature)
      decide(play, { type: 'edit-character', character: id, name, portrait, nature });
  },

  isBlank(state, id) {
    const { elements, skills, facets, fortune, equipment, magic } = characterIn(state, id);
    return (
      ELEMENTS.every((element) => !elements[element]) &&
      skills.length + facets.length + equipment.length + magic === 0 &&
      !fortune &&
      !state.items.some(({ owner }) => owner === id) &&
      !state.tasks.some(({ maker }) => maker === id)
    );
  },

  withdraw(play, id) {
    if (play.game.creation?.character === id) mustNotBeCreating(play);
    if (play.game.action?.sides.some(({ character }) => character === id)) {
      settleInPassing(play);
      clearTable(play);
    }
    withdraw(play, id);
  },

  revive(play, id) {
    const character = characterIn(play.game, id);
    if (!isIncapacitated(character)) return;
    for (const element of ELEMENTS) {
      const rating = character.elements[element];
      if (rating) changeEnergy(play, character, element, rating.score);
    }
  },

  removal: (character) => ({ type: 'remove-character', character }),
};
