import { TRAIT_TERMS, TRAITS } from '@shared/exalted-fate/terms';

export const TRAIT_CHOICES = TRAITS.map((value) => ({
  value,
  label: TRAIT_TERMS[value].name,
  hint: TRAIT_TERMS[value].covers,
}));
