import { refuse } from '@shared/outcome';

interface Kind {
  name: string;
  /** How its files' names end. */
  endings?: string;
  holds?: (text: string) => boolean;
}

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** Files made of short lines, which would otherwise pass for lists. */
const KINDS: Kind[] = [
  { name: 'a Twine story', endings: 'twee|tw|tw2|tws', holds: (text) => /^:: ?\S|<tw-storydata/m.test(text) },
  {
    name: 'a Yarn Spinner script',
    endings: 'yarn',
    holds: (text) => /^title: /m.test(text) && /^---$/m.test(text) && /^===$/m.test(text),
  },
  {
    name: 'an Ink story',
    endings: 'ink',
    holds: (text) => /^={2,} ?\w+/m.test(text) && /-> ?\w+$/m.test(text),
  },
  {
    name: 'a ChoiceScript story',
    holds: (text) => count(text, /^[ \t]*\*(choice|goto|label|finish|create|set|page_break)\b/gm) > 1,
  },
  {
    name: 'an Inspiration Pad Pro grammar',
    endings: 'ipt',
    holds: (text) =>
      count(text, /^table: ?\S/gim) > (/\[[@!#]\w|^endtable/im.test(text) ? 0 : 1) && !/^\|/m.test(text),
  },
  {
    name: 'a TableSmith grammar',
    holds: (text) => /^[:;]\w+$/m.test(text) && /^:start$/im.test(text),
  },
  { name: 'an Abulafia or Hex Describe grammar', holds: (text) => /^;\w.*\n\d+,/m.test(text) },
  { name: 'a Roll20 import script', holds: (text) => /^!import-table/m.test(text) },
  {
    name: 'a Perchance grammar',
    endings: 'perchance',
    holds: (text) =>
      /\{import:[\w-]+\}/.test(text) ||
      /^\$?output\n+[ \t]+\S/m.test(text) ||
      [...text.matchAll(/^([\w$-]+)\n[ \t]+\S/gm)]
        .slice(0, 200)
        .some(([, list]) => ['.', ']'].some((end) => text.includes(`[${list}${end}`))),
  },
  {
    name: 'a Tracery grammar',
    holds: (text) => /^\s*"?origin"? ?: ?\[/m.test(text) || count(text, /#[a-z]\w*(\.\w+)*#/gi) > 2,
  },
  {
    name: 'a grammar',
    endings: 'bnf|ebnf|abnf|g4|peg|pegjs|rant|rm|grammar|gram|grm|cfg|jsgf',
    holds: (text) => count(text, /^<?[\w-]+>? ?(::=|:=|-> .*\|)/gm) > 1,
  },
  {
    name: 'a file of settings',
    endings: 'toml|ini',
    holds: (text) => /^\[[\w.-]+\]$/m.test(text) && count(text, /^[a-z_][\w.-]* ?= ?\S/gim) > 1,
  },
  { name: 'a program', endings: 'js|mjs|cjs|ts|py|rb|lua|sh|css|java|cs|php' },
  { name: 'a web page or XML', endings: 'html?|xml|svg' },
];

export function refuseKind(name: string): never {
  refuse(
    'not-a-table',
    `That is ${name}, not a random table. Wheelhouse reads lists, CSV, Markdown, workbooks, and Datasworn and Foundry tables.`,
  );
}

/** A key with lines indented under it, or items that each have several keys. A list under "Weather:" has neither. */
export function isYaml(text: string): boolean {
  const lines = text.split('\n', 400).filter((line) => /^\s*[^\s#]/.test(line));
  const keyed = lines.filter((line) => /^\s*(- )?["']?[a-z_$][\w .$-]{0,40}["']?:( |$)/i.test(line));
  const items = lines.filter((line) => /^\s*- |^ {2,}\S|^---$/.test(line));
  if (keyed.length < 2 || new Set([...keyed, ...items]).size < lines.length * 0.9) return false;
  return (
    /^\s*[\w -]+:\n +(- |[\w"' -]+:)|^- \w+:.*\n {2}\w+:/m.test(text) ||
    keyed.every((line) => /^[a-z_][\w-]*:/.test(line))
  );
}

export function mustNotBeAnotherKind(text: string, file = ''): void {
  const start = text.slice(0, 100_000).replace(/\n\s*\n/g, '\n');
  const kind =
    KINDS.find(({ holds }) => holds?.(start)) ??
    KINDS.find(({ endings }) => endings && new RegExp(`\\.(${endings})$`, 'i').test(file));
  if (kind) refuseKind(kind.name);
  if (isYaml(start)) refuseKind('YAML of another kind');
}
