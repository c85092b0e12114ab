import type { Paper } from '@shared/exports';
import { RECAP_PARTS, recapHeading, recapLines, type Recap } from '@shared/previously';
import { isRightToLeft } from '../right-to-left';
import { line } from './prose';
import { geometryOf, setupOf } from './setup';
import { Typesetter } from './typesetter';

/** Each is tried in turn, until it all fits on one page. `paired` sets the parts after the first side by side. */
const LAYOUTS = [13, 11, 9.5, 8].flatMap((type) => [false, true].map((paired) => ({ type, paired })));

export interface SetRecap {
  pdf: Uint8Array;
  pages: number;
}

export function recapPdf(recap: Recap, paper: Paper, assets: string): SetRecap {
  const parts = recap.parts.map(({ id, text }) => ({
    heading: RECAP_PARTS[id],
    lines: recapLines(text).map(({ lead, rest }) => ({
      lead: line(lead),
      rest: line(rest),
      rtl: isRightToLeft(lead + rest),
    })),
  }));
  const input = {
    campaign: line(recap.campaign),
    heading: line(recapHeading(recap)),
    parts: parts.filter(({ lines }) => lines.length > 0),
  };
  const edition = { title: `Previously, in ${recap.campaign}`, author: '', design: 'classic' } as const;
  const typesetter = new Typesetter(assets);
  let pages = 0;
  for (const { type, paired } of LAYOUTS) {
    typesetter.load(
      'previously',
      setupOf(edition, { ...geometryOf(paper, 'book'), type, line: type * 1.3 }),
      { ...input, paired },
    );
    pages = typesetter.reported('folio').length;
    if (pages === 1) break;
  }
  const pdf = typesetter.pdf();
  typesetter.age();
  return { pdf, pages };
}
