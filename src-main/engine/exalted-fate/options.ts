import type { RuleOption } from '@shared/games';

export const EXPERT_DICE: RuleOption = {
  id: 'expert-dice',
  label: 'Expert dice for a new character',
  help: 'The rulebook’s text and its four sample characters have three. Its summary says five.',
  standard: 3,
  choices: [3, 5].map((value) => ({ value, label: `${value} dice` })),
};

export const FATE_REFRESH: RuleOption = {
  id: 'fate-refresh',
  label: 'FATE refresh',
  help: 'The FATE points that each of the Dragon-Blooded starts with, and comes back up to each session.',
  standard: 5,
  choices: [3, 5, 7, 10].map((value) => ({ value, label: `${value} points`, houseRule: true })),
};

export const ESSENCE_POOL: RuleOption = {
  id: 'essence',
  label: 'Essence at a refresh',
  help: 'The rulebook’s text rolls for it. Its sample characters multiply instead.',
  standard: 'roll',
  choices: [
    { value: 'roll', label: 'Roll Mind + Spirit dice' },
    { value: 'product', label: 'Mind × Spirit' },
  ],
};

export const OPTIONS = [EXPERT_DICE, FATE_REFRESH, ESSENCE_POOL];
