import type { ExaltedCommand } from '@shared/exalted-fate/commands';
import type { SheetEdits } from '../campaign/game';
import { editCharacter, withdraw } from './characters';
import { characterIn, played } from './lookup';
import type { ExaltedEvent, ExaltedState } from './state';
import { plainSheet } from './story';

export const sheetEdits: SheetEdits<ExaltedState, ExaltedCommand, ExaltedEvent> = {
  change(play, id, to) {
    const { sheet } = characterIn(play.game, id);
    const { name = sheet.name, picture: portrait = sheet.portrait } = to;
    if (name !== sheet.name || portrait !== sheet.portrait)
      editCharacter(play, played(play, id), { ...sheet, name, portrait });
  },

  isBlank(state, id) {
    const { sheet } = characterIn(state, id);
    const plain = { ...plainSheet(sheet.name), portrait: sheet.portrait };
    return JSON.stringify(sheet) === JSON.stringify(plain);
  },

  withdraw,

  removal: (character) => ({ type: 'remove-character', character }),
};
