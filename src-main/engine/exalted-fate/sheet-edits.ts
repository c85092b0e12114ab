import type { ExaltedCommand } from '@shared/exalted-fate/commands';
import { TRAITS } from '@shared/exalted-fate/terms';
import type { SheetEdits } from '../campaign/game';
import { editCharacter, withdraw } from './characters';
import { characterIn, played } from './lookup';
import type { ExaltedEvent, ExaltedState } from './state';
import { plainSheet } from './story';
import { setStress } from './stress';
import { downAs } from './traits';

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

  revive(play, id) {
    const character = characterIn(play.game, id);
    if (downAs(character)) for (const trait of TRAITS) setStress(play, character, trait, 0);
  },

  removal: (character) => ({ type: 'remove-character', character }),
};
