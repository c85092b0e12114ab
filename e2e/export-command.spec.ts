import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { PDFDict, PDFDocument, PDFHexString, PDFName, PDFString } from 'pdf-lib';
import { runnerImport } from 'vite';
import { needs } from './needs';

const ROOT = join(import.meta.dirname, '..');
let home: string;
let campaign: string;
let kit: typeof import('../src-main/exports/campaigns.testkit');

test.beforeAll(async () => {
  const alias = { '@shared': join(ROOT, 'src-shared'), '@resources': join(ROOT, 'resources') };
  ({ module: kit } = await runnerImport<typeof kit>(join(ROOT, 'src-main/exports/campaigns.testkit.ts'), {
    resolve: { alias },
  }));
  home = mkdtempSync(join(tmpdir(), 'wheelhouse-'));
  campaign = await kit.writeAwkwardCampaign(join(home, 'campaign'));
});

test.afterAll(() => rmSync(home, { recursive: true, force: true }));

const wheelhouseExport = (...args: string[]) => exportFrom(campaign, ...args);

function exportFrom(folder: string, ...args: string[]) {
  const command = [join(ROOT, 'scripts/wheelhouse.mjs'), 'export', folder, ...args];
  const env = {
    ...process.env,
    DISPLAY: undefined,
    WAYLAND_DISPLAY: undefined,
    WHEELHOUSE_ELECTRON: undefined,
  };
  return spawnSync(process.execPath, command, { encoding: 'utf8', cwd: home, env });
}

/** Each page's text, without the marks that pdftotext puts round right-to-left words. */
function pagesOf(pdf: string, ...flags: string[]) {
  needs('pdftotext', 'CJK, emoji, Hebrew and Arabic fonts');
  return execFileSync('pdftotext', [...flags, '-enc', 'UTF-8', join(home, pdf), '-'], { encoding: 'utf8' })
    .normalize('NFKC')
    .replace(/\u00ad\s*|\p{Cf}/gu, '')
    .split('\f')
    .slice(0, -1)
    .map((page) => page.replace(/\s+/g, ' ').trim());
}

for (const [paper, size] of Object.entries({ a4: [595, 842], letter: [612, 792], a5: [420, 595] })) {
  test(`a PDF on ${paper} has every entry, whole results, bookmarks and true page numbers`, async () => {
    const file = `${paper}.pdf`;
    const { status, stderr } = wheelhouseExport('--format', 'pdf', '--paper', paper, '--out', file);
    expect(status, stderr).toBe(0);
    const pages = pagesOf(file, '-layout');
    const pageOf = (words: string, from = 0) =>
      pages.findIndex((page, index) => index >= from && page.toLowerCase().includes(words.toLowerCase())) + 1;

    const everything = [...kit.WRITING, kit.MARKED_NAME, '**not bold** <script>alert(1)</script>'];
    expect(everything.filter((words) => !pageOf(words))).toEqual([]);
    // The title and the contents have no folio.
    pages.slice(2).forEach((page, index) => expect(page).toMatch(new RegExp(` ${index + 3}$`)));

    expect(pages[1]).toContain(`The long night ${pageOf('Watch 1 passes')} `);
    expect(pages[1]).toContain(`NUL ${pageOf('Morning finds')} `);
    expect(pages[1]).toContain(`Index of names ${pageOf('Index of names', 2)}`);
    const index = pagesOf(file, '-raw').at(-1);
    expect(index).toMatch(new RegExp(`Holt \\D*3\\b[-–, \\d]*\\b${pageOf('The last lamp goes out')} `));

    for (const page of pages.slice(pageOf('Watch 1 passes') - 1, pageOf('The last lamp goes out'))) {
      const counts = [/Is lamp/g, /of Wands, Day/g, /Yes\./g].map((part) => page.match(part)?.length);
      expect(new Set(counts).size).toBe(1);
    }

    const pdf = await PDFDocument.load(readFileSync(join(home, file)));
    const { width, height } = pdf.getPage(0).getSize();
    expect(Math.abs(width - size[0]!) + Math.abs(height - size[1]!)).toBeLessThan(2);
    const bookmarks = pdf.context
      .enumerateIndirectObjects()
      .flatMap(([, object]) => (object instanceof PDFDict && object.has(PDFName.of('Dest')) ? [object] : []))
      .map((object) => object.lookupMaybe(PDFName.of('Title'), PDFString, PDFHexString)?.decodeText());
    expect(bookmarks).toEqual(expect.arrayContaining(['Session 2', 'The long night', 'Character sheets']));
    expect(execFileSync('pdffonts', [join(home, file)], { encoding: 'utf8' })).toMatch(/EBGaramond/);
  });
}

for (const paper of ['a4', 'letter', 'a5']) {
  test(`on ${paper}, a whole Exalted Fate sheet is one page, and a longer one is named on each`, async () => {
    const folder = await kit.writeLongSheets(join(home, `sheets-${paper}`));
    const file = `sheets-${paper}.pdf`;
    expect(exportFrom(folder, '--detail', 'sheets', '--paper', paper, '--out', file).status).toBe(0);
    const pages = pagesOf(file, '-raw').map((page) => page.toLowerCase().replaceAll(' ', ''));
    expect(pages).toEqual([
      expect.stringMatching(/ledaalsumi.*undertow.*peopletellherthings/),
      expect.stringContaining('theveteran'),
      expect.stringMatching(/(?=.*theveteran).*peopletellherthings/),
    ]);
  });
}

test('one character’s sheet is one page', () => {
  expect(wheelhouseExport('--character', 'ana "wren" holt', '--out', 'sheet.pdf').status).toBe(0);
  expect(pagesOf('sheet.pdf', '-layout')).toEqual([expect.stringContaining('Rowing Earth 3')]);
});

test('the command replaces nothing unasked, and a refusal leaves nothing behind', () => {
  const story = wheelhouseExport(
    '--out',
    'a.md',
    '--from',
    '1.2',
    '--to',
    '1',
    '--detail',
    'story',
    '--json',
  );
  expect(JSON.parse(story.stdout)).toEqual({ format: 'md', path: expect.stringMatching(/a\.md$/) });
  const before = readdirSync(home);
  const refusals = {
    'a.md is already there. Add --force': ['--out', 'a.md'],
    'This journal has no session 9': ['--out', 'a.md', '--force', '--from', '9'],
    'Give a session, such as 2': ['--out', 'b.md', '--to', 'end'],
    'Nobody in this campaign is called Zed': ['--out', 'b.md', '--character', 'Zed'],
  };
  for (const [message, args] of Object.entries(refusals)) {
    expect(wheelhouseExport(...args)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  }
  expect(readdirSync(home)).toEqual(before);
  expect(readFileSync(join(home, 'a.md'), 'utf8')).toMatch(
    /### Scene 2: NUL\n\nMorning finds the quay empty\.\n$/,
  );
  expect(wheelhouseExport('--out', 'a.md', '--force').status).toBe(0);
  expect(readFileSync(join(home, 'a.md'), 'utf8')).toContain('The ferry was late');
});
