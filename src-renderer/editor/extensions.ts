import { Extension, Node, type AnyExtension } from '@tiptap/core';
import StarterKit from '@tiptap/starter-kit';
import { LIMITS } from '@shared/fields';
import { pictureField, pictureUrl } from '@shared/pictures';
import { mentionNode } from './mentions/node';
import type { Surroundings } from './surroundings';

/** Exactly what `Prose` can hold, so that whatever else is pasted falls away. */
export function extensionsFor(campaign: Surroundings): AnyExtension[] {
  const picture = Node.create({
    name: 'picture',
    group: 'block',
    atom: true,
    draggable: true,
    addAttributes: () => ({
      picture: { parseHTML: (dom) => dom.dataset.picture },
      alt: { default: '', parseHTML: (dom) => dom.getAttribute('alt')?.slice(0, LIMITS.line) ?? '' },
    }),
    parseHTML: () => [
      {
        tag: 'img[data-picture]',
        getAttrs: (dom) => (pictureField.safeParse(dom.dataset.picture).success ? null : false),
      },
    ],
    renderHTML: ({ node: { attrs } }) => [
      'img',
      { 'data-picture': attrs.picture, src: pictureUrl(campaign.id, attrs.picture), alt: attrs.alt },
    ],
  });
  const kit = StarterKit.configure({
    heading: { levels: [1, 2] },
    code: false,
    codeBlock: false,
    horizontalRule: false,
    link: false,
    strike: false,
    underline: false,
    trailingNode: false,
  });
  return [
    kit,
    mentionNode(campaign),
    picture,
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
