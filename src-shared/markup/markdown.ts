import MarkdownIt, { type StateCore, type StateInline, type Token } from 'markdown-it';
import { frontMatterOf } from './front-matter';
import { decoded, sectionsOfHtml } from './html';
import type { Links, Section } from './sections';
import { runsOn } from './wrapped';

/** Any other word in angle brackets, such as `<sighs>`, is the writer's own. */
const TAGS = new RegExp(
  '^</?(?:a|abbr|b|big|blockquote|br|caption|center|cite|code|dd|del|details|div|dl|dt|em|figcaption|figure|font|' +
    'h[1-6]|hr|i|img|ins|kbd|li|mark|ol|p|pre|q|s|section|small|span|strike|strong|sub|summary|sup|table|tbody|td|' +
    'tfoot|th|thead|tr|u|ul)(?:\\s+[\\w:-]+=(?:"[^"]*"|\'[^\']*\'|[^\\s>]+)|\\s+open)*\\s*/?>$',
  'i',
);
const WIKILINK = /(!?)\[\[([^[\]\n]{1,500})\]\]/y;
const TABLE_RULE = /^(?=.*\|)([\s>]*)(?![\s>])[\s|:]*-[\s|:-]*$/;

// An indented paragraph is not code, and "[Odile]: Run." is not the address of a link.
const markdown = new MarkdownIt({ html: true, maxNesting: 400 }).disable(['code', 'reference']);
const { escapeHtml } = markdown.utils;

/**
 * Markdown, with Obsidian's additions, as what prose can hold. No word is lost: code, footnotes, comments and front
 * matter become plain text, and a link to the web keeps its address in brackets.
 */
export function sectionsOfMarkdown(text: string, links: Links = {}): Section[] {
  const source = text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  return sectionsOfHtml(markdown.render(withWholeTables(withFrontMatterFenced(source))), links);
}

/** With an empty line in it, it is likelier to be paragraphs between two rules. */
function withFrontMatterFenced(source: string): string {
  const { whole, yaml } = frontMatterOf(source);
  return whole && !yaml.includes('\n\n') ? `~~~~~\n${yaml}~~~~~\n${source.slice(whole.length)}` : source;
}

/** Markdown drops the cells of a row that is longer than the head, and cuts a wikilink in two at its bar. */
function withWholeTables(source: string): string {
  const lines = source.split('\n');
  const cellsIn = (line: string): number =>
    line
      .replace(/^[\s>]*\|?/, '')
      .trimEnd()
      .replace(/(?<!\\)\|$/, '')
      .split(/(?<!\\)\|/).length;
  for (let at = 1; at < lines.length; at++) {
    const margin = lines[at - 1]?.includes('|') ? TABLE_RULE.exec(lines[at] ?? '')?.[1] : undefined;
    if (margin === undefined) continue;
    let [end, width] = [at - 1, 0];
    for (; lines[end]?.includes('|'); end++) {
      const line = (lines[end] ?? '').replace(/\[\[[^[\]]*\]\]/g, (link) => link.replace(/\\?\|/g, '\\|'));
      lines[end] = line;
      width = Math.max(width, cellsIn(line));
    }
    const head = (lines[at - 1] ?? '').trimEnd();
    lines[at - 1] = head.replace(/(?<!\\)\|$/, '') + ' |'.repeat(1 + width - cellsIn(head));
    lines[at] = `${margin}|${'-|'.repeat(width)}`;
    at = end;
  }
  return lines.join('\n');
}

function noteTag(target: string, embed = false): string {
  const note = target
    .replace(/[#^].*/s, '')
    .trim()
    .replace(/\.md$/i, '');
  return `<a data-note="${escapeHtml(note)}"${embed ? ' data-embed' : ''}>`;
}

function wikilink(state: StateInline, silent: boolean): boolean {
  WIKILINK.lastIndex = state.pos;
  const [whole, embed, inner = ''] = WIKILINK.exec(state.src) ?? [];
  if (!whole || state.pos + whole.length > state.posMax) return false;
  const [target = '', ...rest] = inner.split(/\\?\|/);
  const given = rest
    .filter((part) => !embed || !/^\d+(x\d+)?$/.test(part))
    .join(' ')
    .trim();
  const named = target
    .replace(/#?\^[\w-]+$/, '')
    .replace(/^[^#]*\//, '')
    .split('#')
    .filter(Boolean)
    .join(' › ');
  if (!silent)
    state.push('own_html', '', 0).content =
      `${noteTag(target, !!embed)}${escapeHtml(given || (embed ? '' : named || target))}</a>`;
  state.pos += whole.length;
  return true;
}

/** Signs that mean something only to Obsidian or GitHub: a callout, a task, a highlight, a footnote. */
const ADDITIONS: [RegExp, (...found: string[]) => string, first?: true][] = [
  [
    /\[!(\w)([\w-]*)\][+-]?( ?)/y,
    (_, head = '', tail, title) => `<b>${head.toUpperCase()}${tail}${title && ':'}</b>${title}`,
    true,
  ],
  [/\[([ xX])\] /y, (_, tick) => (tick === ' ' ? '☐ ' : '☑ '), true],
  [/\[\^([^\s[\]]{1,50})\]/y, (_, label = '') => `[${escapeHtml(label)}]`],
  [/==(?=[^\s=])([^=\n]{1,1000})(?<=\S)==/y, (_, words = '') => markdown.renderInline(words)],
];

function addition(state: StateInline, silent: boolean): boolean {
  for (const [pattern, html, first] of ADDITIONS) {
    pattern.lastIndex = state.pos;
    const found = first && state.pos > 0 ? null : pattern.exec(state.src);
    if (!found || pattern.lastIndex > state.posMax) continue;
    state.pos += found[0].length;
    if (!silent) state.push('own_html', '', 0).content = html(...found);
    return true;
  }
  return false;
}

/** A line end is a break, as in Obsidian, unless the paragraph was wrapped to a width. */
function settleLineEnds({ tokens }: StateCore): void {
  for (const { content, children } of tokens) {
    const wrapped = children ? runsOn(content.split('\n')) : [];
    children
      ?.filter(({ type }) => type === 'softbreak' || type === 'hardbreak')
      .forEach((token, at) => (token.type = wrapped[at] ? token.type : 'hardbreak'));
  }
}

/** What a link leads to, if that is another note and not the web. */
function noteOf(link?: Token): string | undefined {
  const address = decoded(String(link?.attrGet('href') ?? ''));
  return /^(?![a-z][\w+.-]*:).*\.md(#.*)?$/i.test(address) ? address : undefined;
}

function rawHtml(html: string): string {
  return html.replace(/<!--([^]*?)-->|<[^<>]*>?/g, (tag, comment?: string) =>
    TAGS.test(tag) ? tag : escapeHtml(comment ?? tag),
  );
}

const inBrackets = (...parts: unknown[]): string =>
  parts.some(Boolean) ? ` (${escapeHtml(parts.filter(Boolean).join(', '))})` : '';

markdown.validateLink = () => true;
markdown.inline.ruler.before('link', 'wikilink', wikilink);
markdown.inline.ruler.before('link', 'addition', addition);
markdown.core.ruler.push('line_ends', settleLineEnds);

const RENDER: Record<string, (token: Token, tokens: Token[], at: number) => string> = {
  own_html: ({ content }) => content,
  html_inline: ({ content }) => rawHtml(content),
  html_block: ({ content }) =>
    /^\s*<\/?(?:table|t[rdh]|[ou]l|li|pre)\b/i.test(content)
      ? rawHtml(content)
      : `<div>${rawHtml(content)}</div>`,
  fence: ({ info, content }) =>
    `<pre>${escapeHtml(`${/\s/.test(info.trim()) ? info : ''}\n${content}`)}</pre>`,
  // A list is renumbered, but a year at the head of a sentence must not be.
  list_item_open: ({ info }) => (info ? `<li value="${Number(info)}">` : '<li>'),
  image(token) {
    const caption = (token.children ?? [])
      .map(({ type, content }) => (/break$/.test(type) ? ' ' : content))
      .join('');
    const alt = [caption.replace(/\|\d+(x\d+)?$/, ''), token.attrGet('title')].filter(Boolean).join(': ');
    return `<img src="${escapeHtml(String(token.attrGet('src')))}" alt="${escapeHtml(alt)}">`;
  },
  link_open(token) {
    const note = noteOf(token);
    return note ? noteTag(note) : '<span>';
  },
  link_close(_token, tokens, at) {
    while (tokens[at] && tokens[at]?.type !== 'link_open') at--;
    const link = tokens[at];
    if (noteOf(link)) return `</a>${inBrackets(link?.attrGet('title'))}`;
    const address = decoded(String(link?.attrGet('href')));
    const said =
      address.startsWith('#') || link?.markup === 'autolink' || tokens[at + 1]?.content === address;
    return `</span>${inBrackets(!said && address, link?.attrGet('title'))}`;
  },
};
for (const [type, render] of Object.entries(RENDER))
  markdown.renderer.rules[type] = (tokens, at) => (tokens[at] ? render(tokens[at], tokens, at) : '');
