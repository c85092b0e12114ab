import { tableCardTitle } from '@shared/captions';
import type { Score, SheetRow } from '../../engine/campaign/printed-sheet';
import type { Sheet } from '../book';
import { elementSign } from './drawings';
import { escape, pictureHtml, type HtmlTarget } from './markup';
import { cardsHtml, notesHtml } from './result';

/** More boxes than this are no help to a pencil. */
const LONGEST_TRACK = 24;
const SPARE_LINES = 5;
/** With more rows than this, a sheet is set closer on paper, so that a whole starting character fits a page. */
const ROOMY_ROWS = 20;

export function sheetHtml(sheet: Sheet, target: HtmlTarget): string {
  const about = sheet.about && `<p class="about" dir="auto">${escape(sheet.about)}</p>`;
  const sections = sheet.sections.map(
    ({ heading, rows }) =>
      `<div class="section"><p class="label">${escape(heading)}</p>${rows.map(rowHtml).join('')}</div>`,
  );
  const forPlay = sheet.player && target.book.detail === 'sheets';
  const long = sheet.sections.flatMap(({ rows }) => rows).length > ROOMY_ROWS;
  return [
    `<section class="sheet${sheet.player ? ' player' : ''}${long ? ' long' : ''}" id="${sheet.anchor}">`,
    `<header>${pictureHtml(sheet.portrait, sheet.name, target)}`,
    `<div><h3 dir="auto">${escape(sheet.name)}</h3>${about}</div></header>`,
    `<div class="scores">${sheet.scores.map((score) => scoreHtml(score, target)).join('')}</div>`,
    `<div class="sections">${sections.join('')}</div>`,
    notesHtml(sheet.notes),
    forPlay ? `<div class="spare">${'<div></div>'.repeat(SPARE_LINES)}</div>` : '',
    '</section>\n',
  ].join('');
}

function scoreHtml({ label, value, detail, element, card, track }: Score, target: HtmlTarget): string {
  const boxes = Array.from(
    { length: track && track.of <= LONGEST_TRACK ? track.of : 0 },
    (_, index) => `<i${index < (track?.filled ?? 0) ? ' class="full"' : ''}></i>`,
  );
  return [
    `<div class="score"><p class="label">${elementSign(element)}${escape(label)}</p>`,
    `<p class="value">${escape(value)}</p>`,
    boxes.length > 0 ? `<p class="track">${boxes.join('')}</p>` : '',
    detail ? `<p class="detail">${escape(detail)}</p>` : '',
    card
      ? `<div class="drawn">${cardsHtml([card], target)}<p class="detail">${tableCardTitle(card)}</p></div>`
      : '',
    '</div>',
  ].join('');
}

function rowHtml({ name, value, detail }: SheetRow): string {
  const figure = value ? ` <b>${escape(value)}</b>` : '';
  const more = detail ? `<p class="detail" dir="auto">${escape(detail)}</p>` : '';
  return `<div class="item"><p class="line"><bdi>${escape(name)}</bdi>${figure}</p>${more}</div>`;
}
