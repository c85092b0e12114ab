import { Extension, type AnyExtension } from '@tiptap/core';
import { divider } from './divider';
import { kit } from './kit';
import { mentionNode } from './mentions/node';
import { pictureNode } from './picture-node.svelte';
import type { Surroundings } from './surroundings';
import { tableNodes } from './table';

/**
 * Exactly what `Prose` can hold, and all that helps to write it. An editor with a document or a history of its own
 * filters out the extensions named `doc` and `undoRedo`.
 */
export function extensionsFor(campaign: Surroundings): AnyExtension[] {
  return [
    ...kit(),
    mentionNode(campaign),
    pictureNode(campaign),
    divider,
    ...tableNodes,
    Extension.create({ name: 'cleanPaste', transformPastedHTML: cleanHtml }),
  ];
}

/**
 * Word processors mark emphasis with inline styles, which the content security policy will not read. This turns
 * them into tags before anything is parsed. Google Docs wraps everything in a `<b>` that is styled not bold.
 */
function cleanHtml(html: string): string {
  const open: string[] = [];
  return html
    .replace(/<(style|script)\b[\s\S]*?<\/\1>/gi, '')
    .replace(
      /<(\/?)([a-z][\w:]*)((?:"[^"]*"|'[^']*'|[^'">])*)>/gi,
      (_tag, slash: string, name: string, rest: string) => {
        const style = /\sstyle\s*=\s*("[^"]*"|'[^']*'|\S+)/i.exec(rest);
        const tag = `<${slash}${name.replace(/^h[3-6]$/i, 'h2')}${rest.replace(style?.[0] ?? '', '')}>`;
        if (!/^(span|b)$/i.test(name)) return tag;
        if (slash) return open.pop() ?? '';
        if (rest.includes('data-mention')) {
          open.push('</span>');
          return tag;
        }
        const weight = /(?<![-\w])font-weight:\s*(\w+)/i.exec(style?.[1] ?? '')?.[1];
        const bold = weight ? /^(bold|[6-9]00)/i.test(weight) : name.toLowerCase() === 'b';
        const italic = /(?<![-\w])font-style:\s*italic/i.test(style?.[1] ?? '');
        open.push(`${italic ? '</em>' : ''}${bold ? '</strong>' : ''}`);
        return `${bold ? '<strong>' : ''}${italic ? '<em>' : ''}`;
      },
    );
}
