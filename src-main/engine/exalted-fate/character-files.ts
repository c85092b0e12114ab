import { z } from 'zod';
import { MOST_POINTS } from '@shared/exalted-fate/commands';
import { lineageOf, MOST, sheetSchema } from '@shared/exalted-fate/sheet';
import { TRAIT_TERMS, TRAITS } from '@shared/exalted-fate/terms';
import { idField, lineField, wholeField } from '@shared/fields';
import { plainText } from '@shared/journal';
import { aboutKey } from '@shared/notebook';
import { attempt } from '@shared/outcome';
import type { CharacterFileFormat } from '../campaign/character-files';
import { say, working } from '../campaign/lines';
import { addCharacter, createCharacter, mustMakeSense } from './characters';
import { characterIn } from './lookup';
import { sheetLines } from './sheet-report';
import type { Character, ExaltedEvent, ExaltedPlay, ExaltedState } from './state';
import { rating } from './traits';
import { listed, named } from './wording';

const stress = wholeField('Stress', 0, 999);

const packedSchema = z
  .object({
    sheet: sheetSchema.omit({ portrait: true }),
    /** Null for someone who has not been played, and starts as a new character does. */
    played: z
      .object({
        fate: wholeField('FATE', 0, 999),
        essence: wholeField('Essence', 0, MOST_POINTS.essence),
        stress: z.object({ body: stress, mind: stress, spirit: stress }),
        experience: z
          .array(
            z.object({ text: lineField('An accomplishment'), session: z.int().min(0), checked: z.boolean() }),
          )
          .max(10 * MOST_POINTS.experience, 'That is more experience than a sheet holds.'),
        gains: z.record(idField, wholeField('The dice bought with experience', 0, MOST.traitDice)),
      })
      .nullable(),
  })
  .superRefine(({ sheet }, context) => {
    const sense = attempt(() => mustMakeSense({ ...sheet, portrait: null }));
    if (!sense.ok) context.addIssue(sense.refusal.message);
  });

export type Packed = z.infer<typeof packedSchema>;

export const characterFile: CharacterFileFormat<ExaltedState, ExaltedEvent, Packed> = {
  schema: packedSchema,
  notes: ['about'],
  pack(state, id) {
    const character = characterIn(state, id);
    // The schema leaves out what lasts only a round, a scene or a session.
    const packed = packedSchema.parse({ sheet: character.sheet, played: character });
    return { packed, portrait: character.sheet.portrait };
  },
  unpack,
  describe({ sheet: packed, played }) {
    const sheet = { ...packed, portrait: null };
    const traits = TRAITS.map((trait) => `${TRAIT_TERMS[trait].name} ${rating(sheet, trait)}`);
    const lines = sheetLines(sheet).map(({ text }) => plainText(text));
    return {
      name: sheet.name,
      lines: [listed([lineageOf(sheet), ...traits], ' · '), ...lines, ...(played ? [pointsOf(played)] : [])],
    };
  },
};

function pointsOf({ fate, essence, experience }: NonNullable<Packed['played']>): string {
  return listed([`FATE ${fate}`, `Essence ${essence}`, `experience ${experience.length}`]);
}

function unpack(play: ExaltedPlay, { sheet: packed, played }: Packed, portrait: string | null): string {
  const sheet = { ...packed, portrait };
  if (!played) {
    createCharacter(play, sheet);
    return (play.game.characters.at(-1) as Character).id;
  }
  const experience = played.experience.map((each) => ({ ...each, id: play.newId() }));
  const character = addCharacter(play, sheet, { ...played, experience });
  play.record({
    kind: 'character',
    title: say`${named(character)} joins the story`,
    lines: [...sheetLines(sheet), ...(sheet.chosen ? [working`${pointsOf(played)}`] : [])],
    notes: [{ label: 'Description', key: aboutKey(character.id) }],
  });
  return character.id;
}
