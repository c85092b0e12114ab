import type { LatestScene } from '@shared/journal';
import type { Journal } from './journal';

const LENGTH = 320;

/** The last scene in which anything happened, and how its writing ends. */
export function latestScene(journal: Journal): LatestScene {
  let words = '';
  let happened = false;
  for (let order = journal.length - 1; ; order--) {
    const entry = journal.entry(journal.idAt(order));
    if (entry?.kind === 'scene' && (happened || order === 0)) {
      return { session: entry.session, scene: entry.scene, title: entry.text, words: endOf(words) };
    }
    if (!entry || entry.kind === 'scene') continue;
    happened = true;
    if (words.length <= LENGTH) words = `${entry.text} ${words}`.replace(/\s+/g, ' ').trim();
  }
}

/** Whole sentences, where one starts early enough. */
function endOf(words: string): string {
  if (words.length <= LENGTH) return words;
  const end = words.slice(-LENGTH);
  return /^.{0,200}?[.!?][”’"]? (.+)/.exec(end)?.[1] ?? `…${end.replace(/^\S*\s/, '')}`;
}
