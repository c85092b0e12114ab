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
      const ending = words.length > LENGTH ? `…${words.slice(-LENGTH).replace(/^\S*\s/, '')}` : words;
      return { session: entry.session, scene: entry.scene, title: entry.text, words: ending };
    }
    if (!entry || entry.kind === 'scene') continue;
    happened = true;
    if (words.length <= LENGTH) words = `${entry.text} ${words}`.replace(/\s+/g, ' ').trim();
  }
}
