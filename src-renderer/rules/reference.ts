import MarkdownIt from 'markdown-it';

interface Rule {
  chapter: string;
  /** Empty for the words that open a chapter. */
  heading: string;
  markdown: string;
}

const HOUSE_RULE = '<strong>House rule.</strong>';

/** A game's page of the manual, cut at its `##` chapters and `###` rules. What comes before them is left out. */
export function parseRules(page: string): Rule[] {
  const rules: Rule[] = [];
  for (const line of page.split(/\r?\n/)) {
    const [, marks, title = ''] = /^(#{2,3}) (.+)/.exec(line) ?? [];
    const last = rules.at(-1);
    if (marks === '##') rules.push({ chapter: title, heading: '', markdown: '' });
    else if (marks && last) rules.push({ chapter: last.chapter, heading: title, markdown: '' });
    else if (last) last.markdown += `${line}\n`;
  }
  return rules;
}

/** As GitHub makes them, so that one link works in the manual and in the app. */
export function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} -]/gu, '')
    .replaceAll(' ', '-');
}

const markdown = new MarkdownIt();

/** The source is our own page, and raw HTML in it is escaped. */
export function renderRule(rule: Rule): string {
  return markdown
    .render(rule.markdown)
    .replaceAll(HOUSE_RULE, '<mark>House rule</mark>')
    .replace(/<a href="[^#][^>]*>(.*?)<\/a>/g, '$1')
    .replace(/ style="text-align:\w+"/g, '');
}
