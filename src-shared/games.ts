export const GAME_IDS = ['fortunes-wheel', 'exalted-fate'] as const;
export type GameId = (typeof GAME_IDS)[number];

export const GAMES: Record<GameId, { name: string; pitch: string; hasHands: boolean }> = {
  'fortunes-wheel': {
    name: 'Fortunes Wheel',
    pitch: 'Any story, told with a tarot deck and four Elements.',
    hasHands: true,
  },
  'exalted-fate': {
    name: 'Wheel of Exalted Fate',
    pitch: 'Dragon-Blooded heroes, Scarlet and Ebon dice.',
    hasHands: false,
  },
};

export const PLAY_STYLE_IDS = ['solo', 'gm', 'gm-less'] as const;
export type PlayStyle = (typeof PLAY_STYLE_IDS)[number];

export const PLAY_STYLES: Record<PlayStyle, { name: string; pitch: string }> = {
  solo: { name: 'Solo', pitch: 'You play every part.' },
  gm: { name: 'With a GM', pitch: 'One of you runs the world.' },
  'gm-less': { name: 'GM-less', pitch: 'You share the world.' },
};

export type OptionValue = string | number | boolean;

/** A rule that each campaign settles for itself. */
export interface RuleOption {
  id: string;
  label: string;
  help: string;
  standard: OptionValue;
  choices: { value: OptionValue; label: string; houseRule?: boolean }[];
}
