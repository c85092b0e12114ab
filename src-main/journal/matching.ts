import { inlineText, type Block, type Inline, type Prose } from '@shared/prose';
import type { Finding, Match } from '@shared/revising';
import { capitalised } from '@shared/words';

const AROUND = 48;
/** Stands for a mention, which no match may reach into. */
const MENTION = '\ufffc';

type Sighting = Pick<Match, 'before' | 'found' | 'after' | 'replacement'>;
/** Told of each match in turn, and says whether to replace it. */
export type Judge = (sighting: Sighting) => boolean;

/** Finds words as they were typed, never as a pattern. Straight and curly quotes are alike, as are all spaces. */
export class Matcher {
  inMentions = 0;
  private readonly pattern: RegExp;

  constructor(private readonly finding: Finding) {
    const source = finding.find
      .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
      .replace(/['‘’]/g, "['‘’]")
      .replace(/["“”]/g, '["“”]')
      .replace(/\p{Zs}/gu, '\\p{Zs}')
      .replaceAll(MENTION, '(?!)');
    const whole = `(?<![\\p{L}\\p{N}\\p{M}])${source}(?![\\p{L}\\p{N}\\p{M}])`;
    this.pattern = new RegExp(finding.wholeWords ? whole : source, finding.matchCase ? 'gu' : 'giu');
  }

  inText(text: string, judge: Judge): string {
    const inlines = this.inInlines([{ type: 'text', text }], judge);
    return inlines.map((inline) => (inline.type === 'text' ? inline.text : '')).join('');
  }

  /** In every run of text, whatever block holds it. */
  inProse(prose: Prose, judge: Judge): Prose {
    const walk = (node: Block): object => {
      if (node.type === 'picture')
        return { ...node, attrs: { ...node.attrs, alt: this.inText(node.attrs.alt, judge) } };
      const content = 'content' in node ? node.content : undefined;
      if (!content) return node;
      const holdsText = node.type === 'paragraph' || node.type === 'heading';
      return {
        ...node,
        content: holdsText ? this.inInlines(content as Inline[], judge) : (content as Prose).map(walk),
      };
    };
    return prose.map(walk) as Prose;
  }

  /** A match may cross from one mark to another. Its replacement takes the marks of its first letter. */
  private inInlines(inlines: Inline[], judge: Judge): Inline[] {
    const pieces = inlines.map((inline) =>
      inline.type === 'text' ? inline.text : inline.type === 'mention' ? MENTION : '\n',
    );
    const mentions = inlines.filter((inline) => inline.type === 'mention').map((each) => inlineText(each));
    for (const words of mentions) this.inMentions += words.match(this.pattern)?.length ?? 0;
    const whole = pieces.join('');
    const chosen = [...whole.matchAll(this.pattern)].flatMap(({ 0: found, index: from }) => {
      const [to, replacement] = [from + found.length, this.replacementFor(found)];
      const shown = (start: number, end: number): string => {
        let next = mentions.length > 0 ? whole.slice(0, start).split(MENTION).length - 1 : 0;
        return whole.slice(start, end).replaceAll(MENTION, () => mentions[next++] ?? '');
      };
      const [start, end] = [Math.max(0, from - AROUND), to + AROUND];
      const before = start > 0 ? shown(start, from).replace(/^\S*\s?/, '…') : shown(0, from);
      const after = end < whole.length ? shown(to, end).replace(/\s?\S{0,20}$/, '…') : shown(to, end);
      return judge({ before, found, after, replacement }) ? { from, to, replacement } : [];
    });
    if (chosen.length === 0) return inlines;

    let end = 0;
    return inlines.flatMap((inline, index): Inline[] => {
      const start = end;
      end += (pieces[index] as string).length;
      if (inline.type !== 'text') return [inline];
      let [text, at] = ['', start];
      for (const { from, to, replacement } of chosen) {
        if (to <= start || from >= end) continue;
        if (from >= start) text += whole.slice(at, from) + replacement;
        at = Math.min(to, end);
      }
      text += whole.slice(at, end);
      return text ? [{ ...inline, text }] : [];
    });
  }

  /** When all was typed in small letters and case does not matter, a capital that was there is kept. */
  private replacementFor(found: string): string {
    const { find, replacement, matchCase } = this.finding;
    const small = (text: string): boolean => text === text.toLowerCase();
    if (matchCase || !small(find) || !small(replacement) || small(found)) return replacement;
    if (found.length > 1 && found === found.toUpperCase()) return replacement.toUpperCase();
    return /^\p{Lu}/u.test(found) ? capitalised(replacement) : replacement;
  }
}
