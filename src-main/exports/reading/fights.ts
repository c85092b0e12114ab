import { plainText, type ShownResult } from '@shared/journal';
import { counted } from '@shared/words';
import type { Note } from './model';
import { fallenIn, linesIn, namedIn, noteOf, shortened, totalsOf } from './notes';

// The journal keeps no mark of a fight but the lines that both games write as one begins, turns and ends.
const BEGINS = 'A conflict begins';
const ROUND = /^Round (\d+)$/;
const ENDINGS = new Map([
  ['The conflict is over', ''],
  ['The conflict ends', ''],
  ['The rounds are over', ''],
  ['The conflict stops by consent', 'Stopped by consent'],
]);

const MOST_CARDS = 3;
const MOST_NAMED = 4;
const LIST = new Intl.ListFormat('en-GB');

/** Gathers the rounds and blows of one fight into one note. */
export class Fight {
  over = false;
  private readonly fighters = new Map<string, string>();
  private readonly blows: Note[] = [];
  private rounds = 1;
  private verdict = '';

  constructor(private readonly anchor: string) {}

  static beginsWith(result: ShownResult): boolean {
    const title = plainText(result.title);
    return result.kind === 'change' && (title === BEGINS || ROUND.test(title));
  }

  /** False for what is no part of it, such as a question asked between blows. */
  take(result: ShownResult): boolean {
    const title = plainText(result.title);
    if (result.kind === 'change') {
      this.rounds = Math.max(this.rounds, Number(ROUND.exec(title)?.[1] ?? 0));
      const ending = ENDINGS.get(title);
      if (ending === undefined) return true;
      const [outcome] = linesIn(result, 'outcome');
      this.verdict = (outcome ? plainText(outcome).replace(/\.$/, '') : ending) || this.verdict;
      this.over = true;
      return true;
    }
    if (!totalsOf(result))
      return result.kind === 'action' && plainText(result.title.slice(1)).startsWith(' uses ');
    for (const { who, name } of namedIn([result.title, ...linesIn(result, 'working')].flat()))
      this.fighters.set(who, name);
    const blow = noteOf(result, this.anchor);
    if (blow) this.blows.push(blow);
    this.verdict = fallenIn(result).at(-1) ?? this.verdict;
    return true;
  }

  /** Null if no blow was struck. */
  note(): Note | null {
    const last = this.blows.at(-1);
    if (!last) return null;
    const all = [...this.fighters.values()];
    const names =
      all.length > MOST_NAMED
        ? [...all.slice(0, MOST_NAMED - 1), `${all.length - MOST_NAMED + 1} others`]
        : all;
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
