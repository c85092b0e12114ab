import { zipped } from '../../../src-shared/zip.testkit';

const MAIN = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';
const LINKS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** Each sheet is written as CSV. `@45294` is a date, by its serial number. */
export function workbook(sheets: Record<string, string>) {
  const all = Object.entries(sheets);
  const cell = (text: string, at: string) =>
    !text
      ? ''
      : /^@?\d+$/.test(text)
        ? `<c r="${at}" s="${Number(text[0] === '@')}"><v>${text.replace('@', '')}</v></c>`
        : `<c r="${at}" t="inlineStr"><is><t>${text}</t></is></c>`;
  const row = (line: string, at: number) =>
    `<row r="${at + 1}">${line
      .split(',')
      .map((text, column) => cell(text, `${'ABCDEFG'[column]}${at + 1}`))
      .join('')}</row>`;
  const files = {
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${LINKS}"><sheets>${all.map(([name], at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="s${at}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${all.map((_, at) => `<Relationship Id="s${at}" Type="${LINKS}/worksheet" Target="worksheets/s${at}.xml"/>`).join('')}<Relationship Id="styles" Type="${LINKS}/styles" Target="styles.xml"/></Relationships>`,
    'xl/styles.xml': `<styleSheet xmlns="${MAIN}"><cellXfs count="2"><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></styleSheet>`,
    ...Object.fromEntries(
      all.map(([, rows], at) => [
        `xl/worksheets/s${at}.xml`,
        `<worksheet xmlns="${MAIN}"><sheetData>${rows.split('\n').map(row).join('')}</sheetData></worksheet>`,
      ]),
    ),
  };
  return zipped(Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, Buffer.from(xml)])));
}
