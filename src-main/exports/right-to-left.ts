/** For a character class. */
export const RIGHT_TO_LEFT = '\\p{sc=Arabic}\\p{sc=Hebrew}\\p{sc=Syriac}\\p{sc=Thaana}';

const FIRST_LETTER = new RegExp(`^\\P{L}*[${RIGHT_TO_LEFT}]`, 'u');

export const isRightToLeft = (text: string): boolean => FIRST_LETTER.test(text);
