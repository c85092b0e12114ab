import { isDice } from '@shared/dice-expressions';
import { capitalised } from '@shared/words';
import { wordsIn } from '../json';
import { link, PERHAPS_ID } from './found';
import { withoutHtml } from './html-text';

/** What is between square brackets, which may hold more of them, two deep. */
const INSIDE = String.raw`(?:[^[\]]|\[(?:[^[\]]|\[[^[\]]*\])*\])*`;
const LABEL = String.raw`(?:\{([^{}]*)\})?`;
const INLINE = new RegExp(String.raw`\[\[(${INSIDE})\]\]${LABEL}`, 'g');
const ENRICHER = new RegExp(String.raw`[@&](\w+)\[(${INSIDE})\]${LABEL}`, 'g');

/** The short keys of the dnd5e system. */
const SHORT = new Map(
  Object.entries({
    ...{ str: 'Strength', dex: 'Dexterity', con: 'Constitution', int: 'Intelligence' },
    ...{ wis: 'Wisdom', cha: 'Charisma', acr: 'Acrobatics', ani: 'Animal Handling', arc: 'Arcana' },
    ...{ ath: 'Athletics', dec: 'Deception', his: 'History', ins: 'Insight', itm: 'Intimidation' },
    ...{ inv: 'Investigation', med: 'Medicine', nat: 'Nature', prc: 'Perception', prf: 'Performance' },
    ...{ per: 'Persuasion', rel: 'Religion', slt: 'Sleight of Hand', ste: 'Stealth', sur: 'Survival' },
  }),
);

const TESTS = /^(save|check|skill|tool|concentration|act)$/;

/** The words of a Foundry text. Without `rolls`, as in a description, dice and links are only words too. */
export function foundryText(html: unknown, rolls = true): string {
  return withoutHtml(wordsIn(html))
    .replace(INLINE, (_, inline: string, label?: string) => inlineRoll(inline, label, rolls))
    .replace(ENRICHER, (_, kind: string, target: string, label?: string) => {
      if (kind === 'Damage') return label ?? damageOf(target, rolls);
      if (kind === 'Check') return label ?? testOf('', target.split('|'));
      if (kind === 'Template') return label ?? areaOf(target);
      return kind === 'Localize' ? (label ?? '') : reference(kind, target, label, rolls);
    })
    .replace(/ {2,}/g, ' ')
    .replace(/ (?=[,.]( |$))/g, '')
    .trim();
}

function reference(kind: string, target: string, label: string | undefined, links: boolean): string {
  const [address = ''] = target.split(/#| (?=\w+=|inline|rollable)/);
  // A name may have a full stop of its own, as in "St. Elmo".
  const last = address.split(/\.(?! )/).at(-1) ?? '';
  const named = last.replace(/^\w+[:=]/, '').replace(/\|.*|\[|\]/g, '');
  const isId = kind !== 'Reference' && /^[a-z\d]{16}$/i.test(last) && !/^[A-Z][a-z]+$/.test(last);
  const words =
    label ?? (isId ? '' : kind === 'Reference' ? named.replace(/([a-z])([A-Z])/g, '$1 $2') : named);
  if (links && (kind === 'RollTable' || /(^|\.)RollTable\./.test(address)))
    return link(last, words || 'another table');
  return links && kind === 'Compendium' && words
    ? link(PERHAPS_ID + last, words)
    : words || 'something unnamed';
}

/** `[[2d6]]`, `[[/r 1d4 # rounds]]`, or a game system's own, such as `[[/damage 2d6 fire]]`. */
function inlineRoll(inline: string, label: string | undefined, rolls: boolean): string {
  const [, command = '', rest = ''] = /^(?:\/(\w+) *)?([^#]*)/.exec(inline.trim()) ?? [];
  if (rest.startsWith('lookup ')) return label ?? capitalised(/(\w+)(?: |$)/.exec(rest.slice(7))?.[1] ?? '');
  if (TESTS.test(command)) return label ?? testOf(command, rest.trim().split(/ +/));
  const words = withoutSheet(rest)
    .replace(/\[[^[\]]*\]|\b(format|average)=\w+|\b\w+=|\b(average|extended|true|false)\b/g, '')
    .replace(/\btemp(hp)?\b/, 'temporary hit points')
    .replace(/^\{([^{},]*)\}/, '$1')
    .replace(/^\{(.*)\}k([hl])/, (_, pool: string, end: string) => `${end === 'h' ? 'max' : 'min'}(${pool})`)
    .trim()
    .split(/ +/);
  for (let count = Math.min(words.length, 20); count > 0 && rolls; count--) {
    const dice = words.slice(0, count).join(' ');
    if (!isDice(dice)) continue;
    const after = label?.replace(/^\S*\dd\d\S*( [+-] \d+)? ?/, '') ?? words.slice(count).join(' ');
    return `[[${dice}]] ${after === label ? `(${label})` : after}`.trim();
  }
  return label ?? words.join(' ');
}

/** `@name` is a number from a character's sheet, which is not here. */
export const withoutSheet = (formula: string): string => formula.replace(/ *[+-] *@[\w.]+/g, '');

/** "DC 15 Dexterity (Acrobatics)", from `dex acr 15`, `ability=dex skill=acr dc=15` or `reflex|dc:15`. */
function testOf(command: string, parts: string[]): string {
  const values = parts.flatMap((part) => {
    const [, key = '', value = ''] = /^(?:(\w+)[=:])?(.*)$/.exec(part.trim()) ?? [];
    return /^(|dc|type|ability|skill|tool)$/.test(key) && /^[\w-]+$/.test(value) ? value : [];
  });
  const dc = values.find((value) => /^\d+$/.test(value));
  const [first = command === 'concentration' ? 'Concentration' : '', second] = values
    .filter((value) => !/^(\d+|basic|long|short|passive)$/.test(value))
    .map((value) => SHORT.get(value) ?? capitalised(value));
  const long = parts.includes('format=long') && (command === 'save' ? 'saving throw' : 'check');
  return [dc && `DC ${dc}`, parts.includes('basic') && 'basic', first, second && `(${second})`, long]
    .filter(Boolean)
    .join(' ');
}

/** `(2d6+4)[persistent,fire],1d4[cold]` */
function damageOf(target: string, rolls: boolean): string {
  const parts = withoutSheet(target.split('|')[0] ?? '').split(/(?<=\]),/);
  const each = parts.map((part) => {
    const kinds = part.match(/(?<=\[)[^[\]]*/g)?.join(' ') ?? '';
    const amount = part.replace(/\[[^[\]]*\]/g, '').replace(/^\(([^()]*)\)$/, '$1');
    const shown = amount.includes('@') ? 'some' : rolls && isDice(amount) ? `[[${amount}]]` : amount;
    return `${shown} ${kinds.replaceAll(',', ' ')}`.trim();
  });
  return each.join(' and ');
}

/** `type:burst|distance:20` */
function areaOf(target: string): string {
  const feet = /distance:(\d+)/.exec(target)?.[1];
  return `${feet ? `${feet}-foot ` : ''}${/burst|cone|emanation|line/.exec(target)?.[0] ?? 'area'}`;
}
