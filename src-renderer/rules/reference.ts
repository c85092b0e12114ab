import MarkdownIt from 'markdown-it';

interface Rule {
  chapter: string;
  /** Empty for the words that open a chapter. */
  heading: string;
  markdown: string;
}

const markdown = new MarkdownIt();

const HOUSE_RULE = '<strong>House rule.</strong>';

/** A game's page of the manual, cut at its `##` chapters and `###` rules. What comes before them is left out. */
export function parseRules(page: string): Rule[] {
  const lines = page.split(/\r?\n/);
  const headings = markdown
    .parse(page, {})
    .flatMap(({ tag, map }, at, tokens) =>
      map && (tag === 'h2' || tag === 'h3') ? { tag, map, title: tokens[at + 1]?.content ?? '' } : [],
    );
  let chapter = '';
  return headings.map(({ tag, map, title }, index) => {
    if (tag === 'h2') chapter = title;
    const body = lines.slice(map[1], headings[index + 1]?.map[0]);
    return { chapter, heading: tag === 'h2' ? '' : title, markdown: body.join('\n') };
  });
}

/** As GitHub makes them, so that one link works in the manual and in the app. */
export function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} -]/gu, '')
    .replaceAll(' ', '-');
}

/** The source is our own page, and raw HTML in it is escaped. */
export function renderRule(rule: Rule): string {
  return markdown
    .render(rule.markdown)
    .replaceAll(HOUSE_RULE, '<mark>House rule</mark>')
    .replace(/<a href="[^#][^>]*>(.*?)<\/a>/g, '$1')
    .replace(/ style="text-align:\w+"/g, '');
}
