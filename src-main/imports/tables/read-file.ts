import { IMPORT_BYTES, TABLE_FILE_LIMITS, TOO_LONG, type NumberRole, type Source } from '@shared/imports';
import { frontMatterOf } from '@shared/markup/front-matter';
import { refuse } from '@shared/outcome';
import { normalised } from '@shared/words';
import { dataIn, jsonIn, looksLikeJson, type Data } from '../json';
import { isYaml, mustNotBeAnotherKind, refuseKind } from '../other-kinds';
import { readTable } from '../read-table';
import { decode, textOf } from '../text';
import { isDatasworn, readDatasworn } from './datasworn';
import { tagsOf, usesDiceRoller } from './dice-roller';
import { readFoundry, rollTablesIn } from './foundry';
import { folderOf, type Finds } from './found';
import { readMarkdown, tablesInNote } from './markdown';

export interface TableFile {
  /** With forward slashes, from the folder that was chosen. Pasted text has none. */
  path: string;
  source: Source;
}

export interface ReadOptions {
  numbers?: NumberRole;
  /** Repairs any mistake in a lone plain table, as is always done in other files. */
  repair?: boolean;
}

export interface FileFinds extends Finds {
  /** It is one table that gives itself no name. */
  unnamed?: boolean;
  tags?: string[];
}

export const stemOf = (path: string): string => path.replace(/^.*\/|\.\w+$/g, '');

const isZip = (source: Uint8Array): boolean => source[0] === 0x50 && source[1] === 0x4b && source[2] === 3;

export const FILE_TOO_LARGE = `That is larger than ${TABLE_FILE_LIMITS.file / 1_000_000} MB, the most for one file of tables.`;

/** `inFolder` says that it is one of many, so a note with no table in it is only a note. */
export async function readFile(
  { path, source }: TableFile,
  options: ReadOptions,
  inFolder: boolean,
): Promise<FileFinds> {
  if (source.length > TABLE_FILE_LIMITS.file) refuse('too-large', FILE_TOO_LARGE);
  const name = stemOf(path);
  const beside = folderOf(...path.split('/').slice(0, -1));
  const within = folderOf(beside, name);
  /** A file of one table makes no folder of its own. */
  const placed = <Found extends Finds>(finds: Found): Found =>
    finds.tables.length + finds.skipped.length > 1
      ? finds
      : { ...finds, tables: finds.tables.map((table) => ({ ...table, folder: beside })) };
  const fromData = (data: Data, language: string): Finds => {
    if (isDatasworn(data)) return readDatasworn(data, beside);
    const tables = rollTablesIn(data);
    return tables.length > 0 ? placed(readFoundry(tables, within)) : refuseKind(kindOf(data, language));
  };

  if (typeof source !== 'string' && isZip(source))
    return placed(await (await import('./workbook')).readSheets(source, within, options.numbers));
  if (
    source.length > IMPORT_BYTES &&
    !looksLikeJson(typeof source === 'string' ? source : Buffer.from(source.subarray(0, 200)).toString())
  )
    refuse('too-large', TOO_LONG);
  const decoded = typeof source === 'string' ? source : decode(source);
  if (looksLikeJson(decoded) || /\.json$/i.test(path)) return fromData(dataIn(jsonIn(decoded)), 'JSON');
  if (/<tw-storydata/.test(decoded)) refuseKind('a Twine story');
  if (/^\s*<(!doctype|html|\?xml)/i.test(decoded)) refuseKind('a web page or XML');
  const text = textOf(decoded.replace(/^(\s*<!--[^]*?-->)+/, (comment) => comment.replace(/[^\n]/g, '')));
  const isNote = /\.(md|markdown)$/i.test(path);
  const frontMatter = frontMatterOf(text).whole;
  const declared = /^(datasworn_version|results): */m.test(text) && /^(name|_id): /m.test(text);
  if (/\.ya?ml$/i.test(path) || (!isNote && (declared || (isYaml(text) && !options.numbers && !frontMatter))))
    return fromData(await yamlIn(text), 'YAML');

  const rollers = usesDiceRoller(text);
  // With its fences, which `textOf` takes out.
  const blocks = tablesInNote(decoded.includes('```') ? normalised(decoded) : text);
  const ruled = /^>? ?\|? *:?-+:? *\|/m.test(text) && blocks.some(({ kind }) => kind === 'table');
  if (options.numbers !== 'text' && !ruled) mustNotBeAnotherKind(text.slice(frontMatter.length), path);
  const sections = new Set(blocks.map(({ section }) => section)).size;
  const marked = rollers || frontMatter || (isNote && (inFolder || /\*\*|__|\[\[|\]\(/.test(text)));
  const tags = inFolder && isNote ? tagsOf(text, frontMatter) : [];
  if (ruled || sections > 1 || (blocks.length > 0 && marked)) {
    const finds = placed(
      readMarkdown(
        { text, name, folder: within, ...options, repair: options.repair || rollers || blocks.length > 1 },
        blocks,
      ),
    );
    return {
      ...finds,
      tags,
      unnamed: blocks.length === 1 && !rollers && !blocks[0]?.headings.length && !blocks[0]?.lead,
    };
  }
  if (isNote && (inFolder || frontMatter)) return { tables: [], skipped: [], tags };
  const table = readTable(text, options.numbers, options.repair);
  const aliases = table.name && name ? [name] : [];
  return {
    tables: [
      { ...table, name: table.name ?? (name.replaceAll('_', ' ') || 'New table'), folder: beside, aliases },
    ],
    skipped: [],
    unnamed: !table.name,
  };
}

async function yamlIn(text: string): Promise<Data> {
  const { parseAllDocuments } = await import('yaml');
  const documents = parseAllDocuments(text, { uniqueKeys: false, merge: true, logLevel: 'silent' });
  const [error] = documents.flatMap(({ errors }) => errors);
  if (error)
    refuse(
      'not-a-table',
      `That is YAML with a mistake at line ${error.linePos?.[0].line ?? 1}, so no table can be read from it.`,
    );
  try {
    const values = documents.map((document): unknown => document.toJS({ maxAliasCount: 5_000 }));
    return dataIn(values.length === 1 ? values[0] : values);
  } catch {
    return refuse('not-a-table', 'That is YAML whose references are broken, or repeat too often to be read.');
  }
}

function kindOf(data: Data, language: string): string {
  const rules = Object.values(data)
    .flat()
    .filter((rule) => typeof rule === 'string');
  if ('origin' in data || rules.some((rule) => /#[\w.]+#/.test(rule))) return 'a Tracery grammar';
  if ('passages' in data) return 'a Twine story';
  if ('inkVersion' in data) return 'an Ink story';
  if ('_id' in data || '_stats' in data || 'prototypeToken' in data)
    return 'a Foundry document of another kind';
  return `${language} of another kind`;
}
