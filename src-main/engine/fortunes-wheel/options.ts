import type { RuleOption } from '@shared/games';
import { optionValue } from '../campaign/options';
import type { CampaignState } from '../campaign/state';

export type Settings = Pick<CampaignState, 'options'>;

const MULTIPLES = [
  { value: 1, label: 'The card’s value' },
  { value: 2, label: 'Twice the card’s value' },
];

export const OPTIONS = {
  courts: {
    id: 'courts',
    label: 'Court cards',
    help: 'What a Page, Knight, Queen or King adds to a total.',
    standard: 'ranked',
    choices: [
      { value: 'ranked', label: 'Count 11 to 14', houseRule: true },
      { value: 'ten', label: 'All count 10' },
    ],
  },
  fool: {
    id: 'fool',
    label: 'The Fool',
    help: 'The Fool can be the lowest card in the deck or the highest.',
    standard: 0,
    choices: [
      { value: 0, label: 'Counts 0', houseRule: true },
      { value: 22, label: 'Counts 22' },
    ],
  },
  loserPays: {
    id: 'loser-pays',
    label: 'Losing an action',
    help: 'For a harder game, the loser gives up as much Fortune as they lost by.',
    standard: false,
    choices: [
      { value: false, label: 'Costs no Fortune' },
      { value: true, label: 'Costs the margin' },
    ],
  },
  magicFortune: {
    id: 'magic-fortune',
    label: 'Casting a spell',
    help: 'Besides its drain, a spell can cost 1 Fortune for each point of its Elements and of dampening.',
    standard: true,
    choices: [
      { value: true, label: 'Costs energy and Fortune' },
      { value: false, label: 'Costs energy only' },
    ],
  },
  enchanting: {
    id: 'enchanting',
    label: 'Enchanting the narrative',
    help: 'Whether Fortune can change a drawn card or put an edge in the scene. Without it, actions settle sooner.',
    standard: true,
    choices: [
      { value: true, label: 'Allowed' },
      { value: false, label: 'Not allowed' },
    ],
  },
  suitPrice: {
    id: 'suit-price',
    label: 'Enchanting a card’s suit',
    help: 'The price of each step round the Wheel. The rulebook’s table gives one and its prose the other.',
    standard: 1,
    choices: MULTIPLES,
  },
  orientationPrice: {
    id: 'orientation-price',
    label: 'Enchanting a card’s orientation',
    help: 'The price of turning Day to Night or back. The rulebook’s table gives one and its prose the other.',
    standard: 1,
    choices: MULTIPLES,
  },
} satisfies Record<string, RuleOption>;

export function isOn(settings: Settings, option: keyof typeof OPTIONS): boolean {
  return optionValue(settings, OPTIONS[option]) === true;
}

export function figureOf(settings: Settings, option: keyof typeof OPTIONS): number {
  return Number(optionValue(settings, OPTIONS[option]));
}
