import { DESIGNS, type Design } from '@shared/edition';
import compass from './styles/compass.css?raw';
import front from './styles/front.css?raw';
import index from './styles/index.css?raw';
import reading from './styles/reading.css?raw';
import result from './styles/result.css?raw';
import sheet from './styles/sheet.css?raw';
import story from './styles/story.css?raw';
import type from './styles/type.css?raw';

/** What the web page and the EPUB share. No variables, because e-readers are years behind browsers. */
const SHARED = [type, front, story, result, compass, sheet, index, reading].join('');

/** The sheets are written in one design's colours, which are swapped for the chosen one's. */
export function stylesFor(design: Design, more = ''): string {
  const { accent, ornament, cover, grey } = DESIGNS[design];
  const styles = (SHARED + more)
    .replaceAll('#8a2f1f', accent)
    .replaceAll('#b8964a', ornament)
    .replaceAll('#1f4a47', cover);
  return grey ? `${styles}.label{color:#444}img,.card,svg{filter:grayscale(1)}\n` : styles;
}
