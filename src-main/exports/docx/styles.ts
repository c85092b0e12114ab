import { AlignmentType, type IStylesOptions } from 'docx';

// Sizes are in half points, and spaces in twentieths of a point.

/** Word cannot use the bundled faces, and comes with this near relation. */
const font = 'Garamond';
const [RUBRIC, INK, QUIET] = ['8A2F1F', '2A2218', '62573F'];
const alignment = AlignmentType.CENTER;

export const STYLES: IStylesOptions = {
  default: {
    document: {
      run: { font: { ascii: font, hAnsi: font }, size: 24, language: { value: 'en-GB' } },
      paragraph: { spacing: { after: 120 } },
    },
    title: {
      run: { size: 64, smallCaps: true, color: INK },
      paragraph: { alignment, spacing: { before: 3200, after: 240 } },
    },
    heading1: {
      run: { size: 40, smallCaps: true, color: RUBRIC },
      paragraph: {
        alignment,
        keepNext: true,
        outlineLevel: 0,
        spacing: { before: 480, after: 300 },
        border: { bottom: { style: 'double', size: 4, color: 'B8964A', space: 8 } },
      },
    },
    heading2: {
      run: { size: 30, smallCaps: true, color: INK },
      paragraph: { alignment, keepNext: true, outlineLevel: 1, spacing: { before: 440, after: 200 } },
    },
    heading3: {
      run: { size: 26, bold: true, color: INK },
      paragraph: { keepNext: true, outlineLevel: 2, spacing: { before: 240, after: 80 } },
    },
    heading4: {
      run: { size: 25, italics: true, color: INK },
      paragraph: { keepNext: true, outlineLevel: 3, spacing: { before: 200, after: 60 } },
    },
    listParagraph: { paragraph: { spacing: { after: 40 } } },
  },
  characterStyles: [{ id: 'Name', name: 'Name', run: { color: RUBRIC } }],
  paragraphStyles: [
    { id: 'Normal', name: 'Normal', quickFormat: true },
    { id: 'Subtitle', name: 'Subtitle', run: { size: 30, italics: true }, paragraph: { alignment } },
    { id: 'Quote', name: 'Quote', run: { italics: true }, paragraph: { indent: { left: 560, right: 560 } } },
    {
      id: 'Caption',
      name: 'Caption',
      run: { size: 21, italics: true, color: QUIET },
      paragraph: { alignment },
    },
    {
      id: 'Divider',
      name: 'Divider',
      paragraph: { alignment, keepNext: true, spacing: { before: 200, after: 200 } },
    },
    { id: 'TableText', name: 'Table Text', run: { size: 22 }, paragraph: { spacing: { after: 0 } } },
    { id: 'TableHead', name: 'Table Head', basedOn: 'TableText', run: { bold: true } },
    { id: 'Result', name: 'Result', run: { size: 21 }, paragraph: { spacing: { after: 30 } } },
    { id: 'Change', name: 'Change', run: { size: 21, color: QUIET }, paragraph: { spacing: { after: 60 } } },
    { id: 'Gap', name: 'Gap', run: { size: 10 }, paragraph: { spacing: { after: 40 } } },
  ],
};
