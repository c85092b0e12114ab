/** Pool, target, chance of success, chance of a Whammy. Worked out independently with the Python library icepool. */
export const ICEPOOL_ODDS = [
  [{ scarlet: 1 }, 5, 0.333333333333, 0.0],
  [{ scarlet: 3 }, 10, 0.625, 0.092592592593],
  [{ scarlet: 3, bonus: 2 }, 15, 0.377057613169, 0.0],
  [{ scarlet: 3, penalty: 2 }, 10, 0.225437242798, 0.007973251029],
  [{ scarlet: 4, bonus: 3, penalty: 1, plus: 2 }, 15, 0.926054526749, 0.50760888203],
  [{ scarlet: 2, bonus: 2, penalty: 2 }, 10, 0.166666666667, 0.0],
  [{ scarlet: 3, stunt: true }, 15, 0.477880658436, 0.123478223594],
  [{ scarlet: 3, penalty: 1, stunt: true, decadence: true, plus: 1 }, 15, 0.642982681756, 0.214760695302],
  [{ scarlet: 2, explode: 'scarlet' }, 15, 0.099537037037, 0.030092592593],
  [{ scarlet: 4, bonus: 2, explode: 'scarlet' }, 20, 0.471789980567, 0.208692542422],
  [{ scarlet: 4, bonus: 2, explode: 'all' }, 20, 0.552871013374, 0.292919333943],
  [{ scarlet: 3, penalty: 2, explode: 'scarlet' }, 10, 0.225768866217, 0.009333681032],
  [{ scarlet: 6, bonus: 6, explode: 'scarlet', stunt: true, plus: 4 }, 35, 0.823263013497, 0.554610339198],
  [
    { scarlet: 12, bonus: 8, explode: 'scarlet', stunt: true, decadence: true },
    60,
    0.845351473501,
    0.686380579312,
  ],
] as const;
