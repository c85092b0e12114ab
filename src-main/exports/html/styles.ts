import compass from './styles/compass.css?raw';
import front from './styles/front.css?raw';
import index from './styles/index.css?raw';
import result from './styles/result.css?raw';
import sheet from './styles/sheet.css?raw';
import story from './styles/story.css?raw';
import type from './styles/type.css?raw';

/** What the web page, the PDF and the EPUB share. No variables, because e-readers are years behind browsers. */
export const BOOK_STYLES: string = [type, front, story, result, compass, sheet, index].join('');
