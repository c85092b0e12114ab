import { isDice } from '@shared/dice-expressions';
import { ANY_COLUMN } from '@shared/table-links';
import { link, PERHAPS, TAG } from './found';
import { withoutMarkdown } from './markup';

/** What follows a bar to say how a result is shown, and not which column it is from. */
const FLAG =
  /^(nodice|render|norender|noform|form|avg|none|text\(.*|link|line|paragraph|listItem|[+-]|round|floor|ceil|noround|signed|parens?|noparens?|lookup=.*)$/i;

export const usesDiceRoller = (note: string): boolean =>
  /(`|\| *)dice(-mod|[+-])?:|^\^[\w-]+ *$/im.test(note);

export const blockAlias = (note: string, id: string): string => `${note}^${id}`;
export const tagAlias = (tag: string): string => TAG + tag;

const lastOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1).replace(/\.md$/, '');

/** A row of a note, with its rollers as links and dice, and no other markup. */
export function rowText(text: string, note: string, rollers: boolean): string {
  if (/^[\d-]*$/.test(text)) return text;
  const linked = text.replace(
    /`dice(?:-mod|[+-])?: *([^`]+)`(?: \(`\d*d[^`]+`\))?|(!?)\[\[([^[\]]+)\]\]/gi,
    (whole, formula?: string, embed?: string, inner?: string) => {
      if (formula) return roller(formula.replaceAll('\\|', '|').trim(), note);
      const [target = '', words] = (inner ?? '').split(/\\?\|/);
      if (embed && /\.\w{3,4}$/.test(target)) return '';
      if (isDice(target) || (!rollers && !words && !/^#|\^/.test(target))) return whole;
      const [file = '', part] = target.split(/#\^?|\^/);
      if (part && target.includes('^') && !words) return link(blockAlias(lastOf(file) || note, part), part);
      const shown = words ?? lastOf(part ?? file);
      return words || (rollers && part) ? shown : link(PERHAPS + shown, shown);
    },
  );
  return withoutMarkdown(linked.replace(/`encounter: *(?:([^:`]+): *)?/g, '`$1 '));
}

function roller(formula: string, note: string): string {
  const [, count = '', wiki, address, after = ''] =
    /^(.*?)(?:\[\[([^\]|]+)[^\]]*\]\]|\[[^\]]*\]\(([^)]+)\))(.*)$/.exec(formula) ?? [];
  const target = wiki ?? address?.replaceAll('%20', ' ');
  if (target) {
    const times = count.replace(/d? *$/, '').replaceAll(' ', '');
    const [file = '', part] = target.split(/#\^?|\^/);
    const column = after
      .split('|')
      .map((each) => each.trim())
      .find((each) => each && !FLAG.test(each));
    const name = lastOf(file) || note;
    const table = part ? blockAlias(name, part) : name;
    const picked = column ? `#${column === 'xy' ? ANY_COLUMN : column}` : '';
    return link(table + picked, part?.replace(/[-_]+/g, ' ') ?? name, times === '1' ? '' : times);
  }
  const [bare = ''] = formula.split('|');
  const [, tag] = /^\d*d?#(\S+)$/.exec(bare.trim()) ?? [];
  if (tag) return link(tagAlias(tag), `(any ${lastOf(tag)})`);
  const dice = plainDice(bare.trim());
  return isDice(dice) ? `[[${dice}]]` : dice;
}

/** Dice Roller's own notations, in ours. Sorting changes no total. */
function plainDice(formula: string): string {
  return formula
    .replace(/(\d*)d\[(\d+) ?[,-] ?(\d+)\]/g, (_, many: string, low: string, high: string) => {
      const shift = (Number(low) - 1) * Number(many || 1);
      return `(${many || 1}d${Number(high) - Number(low) + 1}${shift < 0 ? '' : '+'}${shift})`;
    })
    .replace(/\d*d\[([^\]]*)\]/g, '(one of $1)')
    .replace(/\b1?d(44|66|88|666)%/g, 'd$1')
    .replace(/(?<=\d[!r]+)i|(?<=d\d+)(s[ad]?|u)\b/g, '');
}

/** The tags of a note, which a roller can pick notes by. */
export function tagsOf(note: string, frontMatter: string): string[] {
  const listed = /^tags?:(.*(?:\n *- .*)*)/m.exec(frontMatter)?.[1]?.match(/[\p{L}\d_][\p{L}\d_/-]*/gu) ?? [];
  const inline = note.replace(/`[^`\n]*`/g, '').match(/(?<=(^|\s)#)[\p{L}_][\p{L}\d_/-]*/gu) ?? [];
  return [...new Set([...listed, ...inline])];
}
