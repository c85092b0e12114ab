export type DieColour = 'scarlet' | 'ebon' | 'stunt' | 'decadence';

export const DIE_NAMES: Record<DieColour, string> = {
  scarlet: 'Scarlet',
  ebon: 'Ebon',
  stunt: 'Stunt',
  decadence: 'Decadence',
};

/** On paper. */
export const DIE_COLOURS: Record<DieColour, string> = {
  scarlet: '#b01f2c',
  ebon: '#1a1a21',
  stunt: '#b8600e',
  decadence: '#5b3583',
};

/** A die as it landed. More than one face means that it exploded. */
export interface Die {
  colour: DieColour;
  faces: number[];
  setAside: boolean;
}

export function dieValue(die: Die): number {
  return die.faces.reduce((sum, face) => sum + face, 0);
}

/** "Scarlet 6+2", "Ebon 1 (set aside)" */
export function dieTitle(die: Die): string {
  return `${DIE_NAMES[die.colour]} ${die.faces.join('+')}${die.setAside ? ' (set aside)' : ''}`;
}
