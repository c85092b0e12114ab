import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import cinzel from '@fontsource/cinzel/unicode.json';
import garamond from '@fontsource/eb-garamond/unicode.json';

const FAMILIES = [
  { family: 'Cinzel', stem: 'cinzel', scripts: cinzel, faces: ['400-normal', '700-normal'] },
  {
    family: 'EB Garamond',
    stem: 'eb-garamond',
    scripts: garamond,
    faces: ['400-normal', '400-italic', '700-normal', '700-italic'],
  },
];

interface Font {
  file: string;
  bytes: Buffer;
  /** Its `@font-face` rule. */
  rule(source: string): string;
}

/** The bundled faces, for only those scripts that the text uses. */
export function fontsFor(text: string, assets: string): Font[] {
  return FAMILIES.flatMap(({ family, stem, scripts, faces }) =>
    Object.entries(scripts)
      .filter(([, range]) => new RegExp(`[${asCharacterClass(range)}]`, 'u').test(text))
      .flatMap(([script, range]) =>
        faces.map((face) => {
          const file = `${stem}-${script}-${face}.woff2`;
          const [weight, style] = face.split('-');
          return {
            file,
            bytes: readFileSync(join(assets, file)),
            rule: (source: string) =>
              `@font-face{font-family:"${family}";font-weight:${weight};font-style:${style};` +
              `src:url("${source}");unicode-range:${range}}\n`,
          };
        }),
      ),
  );
}

function asCharacterClass(range: string): string {
  return range.replace(/(?:U\+)?([\dA-F]+),?/gi, '\\u{$1}');
}
