/** The lines of the Fortune table that the players judge for themselves. The rest are automatic. */
export const AWARDS = {
  goal: { amount: 1, reason: 'Reached a story goal' },
  risk: { amount: 1, reason: 'Took a real risk' },
  invention: { amount: 1, reason: 'Surprised the table' },
  reintegration: { amount: 1, reason: 'Brought back a story feature' },
  'pivotal-reintegration': { amount: 2, reason: 'Brought back a feature at a turning point' },
  'clever-reintegration': { amount: 3, reason: 'Brought back a feature with wit' },
  story: { amount: 5, reason: 'Completed a story' },
  'failed-goal': { amount: -1, reason: 'Failed a story goal' },
} as const;

export type Award = keyof typeof AWARDS;
export const AWARD_IDS = Object.keys(AWARDS) as [Award, ...Award[]];
