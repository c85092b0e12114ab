import { captionsOf, tableCardTitle } from '@shared/captions';
import type { Element } from '@shared/cards';
import type { ResultCard, ResultDice, ShownResult } from '@shared/journal';
import type { TableCard } from '@shared/table';
import { compassOf, diceCaption, inlinesOf, linesOf } from '../wording';
import { compassHtml } from './compass';
import { dieHtml, elementSign } from './drawings';
import { escape, inlineHtml, type HtmlTarget } from './markup';

/** With more than this many, cards lie in a row above the words and not beside them. */
const BESIDE = 2;

export function cardsHtml(cards: TableCard[], target: HtmlTarget): string {
  return cards.map((card) => target.card(card, tableCardTitle(card))).join('');
}

/** Notes can run to pages, so they follow the box that is never split. */
export function resultHtml(result: ShownResult, target: HtmlTarget): string {
  const compass = compassOf(result);
  const layout = compass ? 'wheel' : result.cards.length > BESIDE ? 'row' : 'beside';
  const loose = compass?.others ?? result.cards;
  const cards = loose.length > 0 ? `<div class="cards">${cardsHtml(loose, target)}</div>` : '';
  const title = `<p class="title" dir="auto">${inlineHtml(inlinesOf(result.title), target)}</p>`;
  const captions = captionsHtml(result);
  const lines = [
    ...result.dice.map(diceHtml),
    ...result.lines.map(
      ({ role, text }) => `<p class="${escape(role)}">${inlineHtml(inlinesOf(text), target)}</p>`,
    ),
  ].join('');
  const points = compass && compassHtml((element) => pointHtml(element, compass.points[element], target));
  const below = (cards || lines) && `<div class="below beside">${cards}<div>${lines}</div></div>`;
  const inner = {
    beside: `${cards}<div class="words">${title}${captions}${lines}</div>`,
    row: `${title}${cards}<div class="words">${captions}${lines}</div>`,
    wheel: `${title}${points}<div class="words">${captions}</div>${below}`,
  }[layout];
  const slight = result.kind === 'change' && result.cards.length + result.dice.length === 0;
  return `<div class="result ${slight ? 'slight' : layout}">${inner}</div>\n${notesHtml(result.notes)}`;
}

export function notesHtml(notes: ShownResult['notes']): string {
  return notes
    .map(({ label, text }) => {
      const lines = linesOf(text).map(escape).join('<br/>');
      return `<p class="note"><span class="label">${escape(label)}</span> <bdi>${lines}</bdi></p>`;
    })
    .join('');
}

function captionsHtml(result: ShownResult): string {
  return captionsOf(result)
    .map(({ label, name, keywords }, index, captions) => {
      const element = result.cards.find((card) => card.label === label)?.element;
      const position =
        label && label !== captions[index - 1]?.label
          ? `<span class="label">${elementSign(element)}<bdi>${escape(label)}</bdi></span> `
          : '';
      const meaning = keywords && ` <span class="keywords" dir="auto">${escape(keywords)}</span>`;
      return `<p class="caption">${position}${escape(name)}${meaning}</p>`;
    })
    .join('');
}

function diceHtml(dice: ResultDice): string {
  return `<p class="dice">${dice.dice.map(dieHtml).join(' ')}</p><p class="faces">${escape(diceCaption(dice))}</p>`;
}

function pointHtml(element: Element, cards: ResultCard[], target: HtmlTarget): string {
  const [sign, stack] = [elementSign(element), cardsHtml(cards, target)];
  return element === 'fire' ? sign + stack : stack + sign;
}
