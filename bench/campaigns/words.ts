import type { Inline, Prose } from '@shared/prose';
import type { Luck } from '../../src-main/faults/luck.testkit';

const COMMON = 'the a of and to in she he it was at with her that for on they not but from had is'.split(' ');
const PLAIN = `harbour tide lantern rope bell chapel causeway ledger seal barge winch magistrate sailor’s café
  gull salt oilskin keyhole stair belfry dawn fog debt letter knife orchard winter road quiet slowly broken
  waits counts remembers whispers follows refuses opens burns carries hides old wet narrow empty silver`.split(
  /\s+/,
);
const SYLLABLES = 'al be cor da el fen gar hil is jor ka lo mar nes or pel quin ros sa tam ul ven wy'.split(
  ' ',
);

/** One of about 12,000, so most are rare. */
export function nameFrom(luck: Luck): string {
  const name = luck.of(SYLLABLES) + luck.of(SYLLABLES) + luck.of(SYLLABLES);
  return name.charAt(0).toUpperCase() + name.slice(1);
}

export function wordsFrom(luck: Luck, count: number): string {
  const word = (): string => (luck.percent(3) ? nameFrom(luck) : luck.of(luck.percent(45) ? COMMON : PLAIN));
  return Array.from({ length: count }, word).join(' ');
}

/** One or two paragraphs of about 50 words in all, often with a mention or a word in italics. */
export function passageFrom(luck: Luck, mention: { id: string; name: string }): Prose {
  const text = (most: number): Inline => ({
    type: 'text',
    text: ` ${wordsFrom(luck, luck.between(8, most))}.`,
  });
  const content: Inline[] = [text(70)];
  if (luck.percent(50)) content.unshift({ type: 'mention', attrs: { id: mention.id, label: mention.name } });
  if (luck.percent(15))
    content.push({ type: 'text', text: ` ${luck.of(PLAIN)}`, marks: [{ type: 'italic' }] });
  return [content, ...(luck.percent(35) ? [[text(60)]] : [])].map((each) => ({
    type: 'paragraph',
    content: each,
  }));
}
