import { stemOf } from '@shared/conflicts';
import type { DisplayView, Standing } from '@shared/display';
import type { Seat } from '../../engine/campaign/seats';
import { isAbsent } from '../../engine/campaign/world/presence';
import { isWithheld } from '../../engine/campaign/world/private-sheets';
import type { History } from '../history';

/** How many can be read in one row. */
const IN_A_ROW = 6;

/** Of a private sheet it shows only whether they are down. */
export function rosterIn(
  { game, timeline: { state } }: History,
  onlooker: Seat,
): Pick<DisplayView, 'roster' | 'next'> {
  const all = game
    .roster(state.game)
    .filter(({ id, turn }) => (turn !== null && turn !== 'down') || !isAbsent(state, id))
    .map((each) =>
      isWithheld(state, onlooker, each.id)
        ? { ...each, state: each.turn === 'down' ? 'Down' : 'Standing', means: '', left: null }
        : each,
    );
  const next = all.some(({ turn }) => turn === 'now') && all.find(({ turn }) => turn === 'waiting');
  return { roster: all.length > IN_A_ROW ? inBands(all) : all, next: next ? next.name : null };
}

/** "Drowned 1" and "Drowned 2" share a place, where the first of them acts. */
function inBands(all: Standing[]): Standing[] {
  return all.flatMap((each) => {
    const band = all.filter((other) => other.side === each.side && stemOf(other.name) === stemOf(each.name));
    if (each.side === 'party' || band.length === 1) return each;
    if (each !== band[0]) return [];
    const down = band.filter(({ turn }) => turn === 'down').length;
    const left = band.map((member) => (member.turn === 'down' ? 0 : member.left));
    const hurt = left.some((share) => share !== null && share < 1);
    return {
      ...each,
      name: `${stemOf(each.name)} × ${band.length}`,
      turn:
        (['now', 'waiting', 'acted', 'down'] as const).find((turn) =>
          band.some((member) => member.turn === turn),
        ) ?? null,
      state: down > 0 ? `${down} down` : hurt ? 'Hurt' : 'Standing',
      means: '',
      left: left.includes(null)
        ? null
        : left.reduce((sum: number, share) => sum + (share ?? 0), 0) / band.length,
    };
  });
}
