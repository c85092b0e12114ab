import { execFileSync } from 'node:child_process';
import { needs } from '../../../scripts/needs.testkit';

export function poppler(program: string, ...args: string[]) {
  needs('pdftotext');
  return execFileSync(program, args, { encoding: 'utf8', maxBuffer: 1 << 28 });
}

/** Each page's text in the order that it was set, with broken words made whole. */
export function pagesOf(pdf: string) {
  return poppler('pdftotext', '-raw', '-enc', 'UTF-8', pdf, '-')
    .normalize('NFKC')
    .replace(/\u00ad\s*|\p{Cf}/gu, '')
    .split('\f')
    .slice(0, -1)
    .map((page) => page.replace(/\s+/g, ' ').trim());
}

/** Every word and picture on each page, where Poppler finds it, in points. */
export function boxesOf(pdf: string) {
  const pictures = poppler('pdftohtml', '-xml', '-zoom', '10', '-q', '-stdout', pdf, `${pdf}-pictures`).split(
    '<page ',
  );
  return poppler('pdftotext', '-bbox', '-enc', 'UTF-8', pdf, '-')
    .split('<page ')
    .slice(1)
    .map((page, index) => {
      const words = [...page.matchAll(/xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.*?)</g)].map(
        ([, left, top, right, bottom, text]) => ({
          text,
          left: +left,
          top: +top,
          right: +right,
          bottom: +bottom,
        }),
      );
      const scale =
        Number(/height="(\d+)"/.exec(pictures[index + 1])[1]) / Number(/height="(.+?)"/.exec(page)[1]);
      const images = [
        ...pictures[index + 1].matchAll(/<image top="(.+?)" left="(.+?)" width="(.+?)" height="(.+?)"/g),
      ]
        .map((found) => found.slice(1).map((each) => +each / scale))
        .map(([top, left, width, height]) => ({
          text: '',
          left,
          top,
          right: left + width,
          bottom: top + height,
        }));
      return [...words, ...images];
    });
}
