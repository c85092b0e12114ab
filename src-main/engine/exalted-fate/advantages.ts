import type { Sheet } from '@shared/exalted-fate/sheet';
import { pick } from './lookup';
import type { Part } from './parts';

export const SPECIALTY_BONUS = 2;

/** The school's automatic Specialties come on top of those chosen. */
export function specialtiesOf({ school, schoolSpecialty, specialties }: Sheet): Sheet['specialties'] {
  const taught = (name: string): Sheet['specialties'] => [{ id: 'school', name: schoolSpecialty || name }];
  if (school === 'bells') return [...specialties, ...taught('Military life')];
  if (school === 'spiral')
    return [...specialties, ...taught('Bureaucracy'), { id: 'ciphers', name: 'Ciphers' }];
  return specialties;
}

export function specialtyPart(sheet: Sheet, id: string): Part {
  return { name: pick(specialtiesOf(sheet), id, 'That Specialty').name, plus: SPECIALTY_BONUS };
}

/** House rule: one Expert Pool counts, at its full rating. */
export function expertPart(sheet: Sheet, id: string): Part {
  const { name, dice } = pick(sheet.experts, id, 'That Expert Pool');
  return { name, bonus: dice };
}

export function stuntPart(setback: string): Part {
  return { name: 'Stunt', stunt: true, setback, note: setback && `risking “${setback}”` };
}
