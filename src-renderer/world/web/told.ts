import type { Tie } from '@shared/subjects';
import { counted } from '@shared/words';
import type { Web } from '@shared/maps/web';

const nameIn = ({ cards }: Web, subject: string): string =>
  cards.find(({ id }) => id === subject)?.name ?? '';

export function sentenceOf(web: Web, { from, label, to, secret }: Tie): string {
  return `${nameIn(web, from)} ${label} ${nameIn(web, to)}${secret ? ' (secret)' : ''}`;
}

export function tiesOf({ ties }: Web, subject: string): Tie[] {
  return ties.filter(({ from, to }) => from === subject || to === subject);
}

export function sharingOf(web: Web, subject: string): string[] {
  return web.shared
    .filter(({ from, to }) => from === subject || to === subject)
    .map(
      ({ from, to, scenes }) =>
        `Shares ${counted(scenes, 'scene')} with ${nameIn(web, from === subject ? to : from)}`,
    );
}
