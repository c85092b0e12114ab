import { paragraphsOf } from '@shared/adventure/paragraphs';
import { plainText, type Entry, type Span } from '@shared/journal';
import { aboutKey } from '@shared/notebook';
import { refuse } from '@shared/outcome';
import { recapLines } from '@shared/previously';
import { asProse, unlinked, type Block, type Inline, type Prose } from '@shared/prose';
import { ONLOOKER } from '@shared/seats';
import type { Exhibit, Piece, StageView } from '@shared/stage';
import { abridged } from '@shared/words';
import { Sight } from '../engine/campaign/maps/sight';
import { leads, type Seat } from '../engine/campaign/seats';
import { stageOf } from '../engine/campaign/stage';
import type { History } from './history';

const TITLE_LENGTH = 60;

/** Reads what has been sent to the stage as an onlooker, whoever asks. So what is made secret again leaves it. */
export class Exhibits {
  private seen: Sight | undefined;

  constructor(private readonly history: History) {}

  get sight(): Sight {
    const { game, timeline } = this.history;
    return (this.seen ??= new Sight(game, timeline.state, this.history.seat(ONLOOKER)));
  }

  view(seat: Seat): StageView {
    const { state } = this.history.timeline;
    const { now, blank } = stageOf(state);
    const shown = stageOf(state).shown.flatMap(({ id, piece }) => {
      const title = this.titleOf(piece);
      return title === null ? [] : { id, kind: piece.kind, title };
    });
    return {
      now: shown.some(({ id }) => id === now) ? now : null,
      blank,
      shown,
      directs: leads(state, seat),
    };
  }

  exhibit(id: string | null): Exhibit | null {
    const piece = stageOf(this.history.timeline.state).shown.find((each) => each.id === id)?.piece;
    const title = piece ? this.titleOf(piece) : null;
    if (!id || !piece || title === null) return null;
    return {
      id,
      kind: piece.kind,
      title,
      picture: null,
      card: null,
      body: [],
      map: null,
      ...this.read(piece),
    };
  }

  /** A secret is refused in the same words as what is not there, which tells a player nothing. */
  mustBeOpen(piece: Piece): void {
    const { game, timeline } = this.history;
    // A map that is all under fog comes into the players' sight by being shown.
    const stage = { ...stageOf(timeline.state), shown: [{ id: '', piece }] };
    const sight = new Sight(game, { ...timeline.state, stage }, this.history.seat(ONLOOKER));
    if (piece.kind === 'map' ? !sight.map(piece.map) : this.titleOf(piece) === null)
      refuse('gone', 'The players cannot see that. If it is a secret, reveal it first.');
  }

  private titleOf(piece: Piece): string | null {
    switch (piece.kind) {
      case 'passage': {
        const entry = this.history.journal.entry(piece.entry);
        if (entry?.kind === 'result') return plainText(entry.result.title);
        return entry && (abridged(entry.text, TITLE_LENGTH) || 'A picture');
      }
      case 'portrait':
        return this.sight.subjects.get(piece.subject)?.name ?? null;
      case 'map':
        return this.sight.maps().find(({ id }) => id === piece.map)?.name ?? null;
      default:
        return (
          piece.title || abridged(piece.kind === 'handout' ? piece.text : '', TITLE_LENGTH) || 'A picture'
        );
    }
  }

  private read(piece: Piece): Partial<Exhibit> {
    const { journal } = this.history;
    switch (piece.kind) {
      case 'passage':
        return passageOf(journal.entry(piece.entry) as Entry);
      case 'portrait': {
        const { id = '', picture = null, card = null } = this.sight.subjects.get(piece.subject) ?? {};
        return { picture, card, body: asProse(journal.storedAt(aboutKey(id))) };
      }
      case 'map':
        return { map: piece.map };
      case 'handout':
        return {
          title: piece.title,
          picture: piece.picture,
          body: paragraphsOf(piece.text).map(paragraphOf),
        };
      case 'previously':
        return {
          body: piece.parts.flatMap(({ heading, text }): Prose => [
            { type: 'heading', attrs: { level: 2 }, content: [{ type: 'text', text: heading }] },
            ...recapLines(text).map(({ lead, rest }) => paragraphOf([{ strong: lead }, rest])),
          ]),
        };
    }
  }
}

function passageOf(entry: Entry): Partial<Exhibit> {
  const own = unlinked(entry.body, () => true);
  if (entry.kind === 'scene') return { title: entry.text, body: asProse(entry.summary ?? '') };
  if (entry.kind === 'result')
    return { body: [...entry.result.lines.map(({ text }) => paragraphOf(text)), ...own] };
  const [only] = own.filter((block) => block.type !== 'paragraph' || block.content?.length);
  if (
    only?.type === 'picture' &&
    entry.text === only.attrs.alt &&
    own.filter(({ type }) => type === 'picture').length === 1
  )
    return { title: only.attrs.alt, picture: only.attrs.picture };
  return { title: '', body: own };
}

function paragraphOf(spans: Span[]): Block {
  const content = spans.flatMap((span): Inline[] => {
    const text = plainText([span]);
    if (!text) return [];
    if (typeof span === 'string' || 'who' in span) return [{ type: 'text', text }];
    return [{ type: 'text', text, marks: [{ type: 'strong' in span ? 'bold' : 'italic' }] }];
  });
  return { type: 'paragraph', content };
}
