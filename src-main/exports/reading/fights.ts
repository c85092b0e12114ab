import { plainText, type ShownResult } from '@shared/journal';
import { counted } from '@shared/words';
import { fightMarkOf } from '../../journal/fight-marks';
import { fewOf } from './bands';
import type { Note } from './model';
import { fallenIn, linesIn, namedIn, noteOf, shortened, totalsOf } from './notes';

const MOST_CARDS = 3;
const MOST_NAMED = 4;
const LIST = new Intl.ListFormat('en-GB');

/** Gathers the rounds and blows of one fight into one note. */
export class Fight {
  over = false;
  private readonly fighters = new Map<string, string>();
  private readonly fallen = new Map<string, string>();
  private readonly blows: Note[] = [];
  private rounds = 1;
  private verdict = '';

  constructor(private readonly anchor: string) {}

  static beginsWith(result: ShownResult): boolean {
    const mark = fightMarkOf(result);
    return mark === 'begins' || typeof mark === 'number';
  }

  /** False for what is no part of it, such as a question asked between blows. */
  take(result: ShownResult): boolean {
    const mark = fightMarkOf(result);
    if (result.kind === 'change') {
      if (typeof mark === 'number') this.rounds = Math.max(this.rounds, mark);
      if (mark !== 'ends' && mark !== 'stops') return true;
      const ending = mark === 'stops' ? 'Stopped by consent' : '';
      const [outcome] = linesIn(result, 'outcome');
      this.verdict = (outcome ? plainText(outcome).replace(/\.$/, '') : ending) || this.verdict;
      this.over = true;
      return true;
    }
    if (!totalsOf(result)) return mark === 'aids';
    for (const { who, name } of namedIn([result.title, ...linesIn(result, 'working')].flat()))
      this.fighters.set(who, name);
    const blow = noteOf(result, this.anchor);
    if (blow) this.blows.push(blow);
    for (const { id, name } of fallenIn(result)) {
      this.fallen.set(id, name);
      this.verdict = `${LIST.format(fewOf(this.fallen, MOST_NAMED))} ${this.fallen.size > 1 ? 'are' : 'is'} taken out`;
    }
    return true;
  }

  /** Null if no blow was struck. */
  note(): Note | null {
    const last = this.blows.at(-1);
    if (!last) return null;
    const names = fewOf(this.fighters, MOST_NAMED);
    const length = `${counted(this.rounds, 'round')}, ${counted(this.blows.length, 'exchange')}.`;
    const lastBlow = this.blows.length > 1 ? `${length} The last: ${last.facts}` : last.facts;
    return {
      anchor: this.anchor,
      kind: 'fight',
      names: [...this.fighters.keys()],
      title: shortened(
        names.length > 1 ? `A fight between ${LIST.format(names)}` : `${names[0] ?? 'Someone'} fights`,
      ),
      facts: this.verdict ? length : lastBlow,
      verdict: shortened(this.verdict || last.verdict),
      cards: this.blows.flatMap(({ cards }) => cards).slice(-MOST_CARDS),
      dice: last.dice,
    };
  }
}
