import { tableCardTitle } from '@shared/captions';
import type { Block } from '@shared/prose';
import type { Book } from '../book';
import type { CastMember, Figure, Note, Piece, ReadingChapter, Text } from '../reading/model';
import { asSentence, indexByChapter, indexLead, PART_NAMES, positionText } from '../reading/wording';
import { compassHtml } from './compass';
import { dieHtml } from './drawings';
import { escape, inlineHtml, link, pictureHtml, proseHtml, type HtmlTarget } from './markup';
import { cardsHtml } from './result';

// The `book` detail, for the web page and the EPUB.

/** A shorter paragraph would not stand beside its drop capital. */
const DROP_NEEDS = 90;

export function openingHtml({ anchor, label, title }: ReadingChapter): string {
  const name = title
    ? `<p class="label">${label}</p><h2 dir="auto">${escape(title)}</h2>`
    : `<h2>${label}</h2>`;
  return `<header class="opening" id="${anchor}">${name}</header>\n`;
}

/** On a web page a note stands before its paragraph, and floats. For an e-reader, the notes follow all the pieces. */
export function piecesHtml(pieces: Piece[], target: HtmlTarget, popUps: boolean): string {
  const asides: string[] = [];
  const text = ({ anchor, block, notes, opens }: Text): string => {
    if (block.type !== 'paragraph')
      return `<div class="block" id="${anchor}">${proseHtml([block], target)}</div>`;
    const marks = (popUps ? notes : []).map((note) => {
      const [id, number] = [note.anchor, asides.length + 1];
      const back = `<a class="back" href="#${id}-mark">${number}.</a> `;
      asides.push(
        `<aside class="pop-up" epub:type="footnote" id="${id}">${noteInLine(note, target, back)}</aside>\n`,
      );
      return `<a class="mark" epub:type="noteref" id="${id}-mark" href="#${id}">${number}</a>`;
    });
    const beside = (popUps ? [] : notes).map(
      (note) => `<aside class="margin" id="${note.anchor}">${noteInMargin(note, target)}</aside>`,
    );
    const kind = `story${opens ? ' first' : ''}${opens === 'chapter' && takesDrop(block) ? ' drop' : ''}`;
    const inner = inlineHtml(block.content ?? [], target) + marks.join('<sup>,</sup>');
    return `${beside.join('')}<p class="${kind}" dir="auto" id="${anchor}">${inner}</p>\n`;
  };
  const story = pieces.map((piece) => {
    switch (piece.type) {
      case 'text':
        return text(piece);
      case 'figure':
        return figureHtml(piece, target);
      case 'stretch': {
        const lines = piece.notes.map((note) => `<div id="${note.anchor}">${noteInLine(note, target)}</div>`);
        return `<div class="stretch">${lines.join('')}</div>\n`;
      }
      case 'scene': {
        const name = piece.title ? `<h3 dir="auto">${escape(piece.title)}</h3>` : '';
        const date = piece.date && `<p class="date" dir="auto">${escape(piece.date)}</p>`;
        return `<header class="break" id="${piece.anchor}">${name + date || '<p role="separator">* * *</p>'}</header>\n`;
      }
    }
  });
  return story.join('') + (asides.length > 0 ? `<div class="pop-ups">${asides.join('')}</div>` : '');
}

function takesDrop({ content = [] }: Extract<Block, { type: 'paragraph' }>): boolean {
  const words = content.map((inline) => (inline.type === 'text' ? inline.text : '')).join('');
  return words.length >= DROP_NEEDS && /^[“‘]?\p{Lu}/u.test(words);
}

function tokensHtml({ cards, dice }: Note, target: HtmlTarget): string {
  return cardsHtml(cards, target) + dice.map(dieHtml).join(' ');
}

function outcomeHtml({ facts, verdict }: Note): string {
  return [escape(facts), verdict && `<b class="verdict">${escape(verdict)}</b>`].filter(Boolean).join(' ');
}

function noteInMargin(note: Note, target: HtmlTarget): string {
  const tokens = tokensHtml(note, target);
  return (
    `${tokens && `<p class="tokens">${tokens}</p>`}<p dir="auto"><i>${escape(note.title)}</i></p>` +
    `<p dir="auto">${outcomeHtml(note)}</p>`
  );
}

/** Many e-readers show only the words of a pop-up's first paragraph, so those come first and are whole. */
function noteInLine(note: Note, target: HtmlTarget, back = ''): string {
  const unnamed = note.cards.map(tableCardTitle).filter((name) => back && !note.facts.includes(name));
  const named = unnamed.length > 0 ? ` ${unnamed.join('; ')}.` : '';
  const said = `<p dir="auto">${back}<i>${escape(asSentence(note.title))}</i>${named} ${outcomeHtml(note)}</p>`;
  const tokens = tokensHtml(note, target);
  if (!tokens) return said;
  return back || note.dice.length > 0
    ? `${said}<p class="tokens">${tokens}</p>`
    : `<p class="tokens lead">${tokens}</p>${said}`;
}

function figureHtml({ anchor, caption, compass, cards }: Figure, target: HtmlTarget): string {
  const wheel = compass
    ? compassHtml((element) => target.card(compass[element].card, positionText(compass[element])))
    : '';
  const row = cards.map(
    (each) =>
      `<span class="position">${target.card(each.card, each.name)}<bdi>${escape(each.label)}</bdi></span>`,
  );
  const laid = row.length > 0 ? `<p>${row.join(' ')}</p>` : '';
  return `<figure class="spread" id="${anchor}">${wheel}${laid}<figcaption dir="auto">${escape(caption)}</figcaption></figure>\n`;
}

export function castHtml(target: HtmlTarget): string {
  const member = ({ anchor, name, about, description, picture, card }: CastMember): string =>
    `<div class="member" id="${anchor}">${pictureHtml(picture, name, target) || cardsHtml(card ? [card] : [], target)}` +
    `<h3 dir="auto">${escape(name)}</h3>${about && `<p class="about" dir="auto">${escape(about)}</p>`}` +
    `${proseHtml(description, target)}</div>\n`;
  const all = target.book.cast.map(member).join('');
  return all && `<h2 class="part" id="cast">${PART_NAMES.cast}</h2>${all}`;
}

export function platesName({ plates }: Book): string {
  return plates.some(({ kind }) => kind === 'map') ? PART_NAMES.plates : PART_NAMES.web;
}

export function platesHtml(target: HtmlTarget): string {
  const figures = target.book.plates.flatMap(({ anchor, title, labels }) => {
    const source = target.plate?.(anchor);
    const shown = escape([title, labels.map(({ text }) => text).join(', ')].filter(Boolean).join(': '));
    return source
      ? `<figure class="plate"><img src="${source}" alt="${shown}"/><figcaption dir="auto">${escape(title)}</figcaption></figure>\n`
      : [];
  });
  return figures.length > 0
    ? `<h2 class="part" id="plates">${platesName(target.book)}</h2>${figures.join('')}`
    : '';
}

export function nameIndexHtml(target: HtmlTarget): string {
  const lines = indexByChapter(target.book).map((entry, at, all) => {
    const places = entry.chapters.map(({ chapter, anchor }) => link(anchor, String(chapter.number), target));
    const kind = entry.letter === all[at - 1]?.letter ? '' : ' class="letter"';
    return `<p${kind}>${inlineHtml(indexLead(entry), target)}<span class="where">${places.join(', ')}</span></p>\n`;
  });
  return lines.length > 0
    ? `<h2 class="part" id="index">${PART_NAMES.index}</h2><div class="names">${lines.join('')}</div>`
    : '';
}
