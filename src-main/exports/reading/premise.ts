import { GUIDED_START } from '@shared/guided-start';
import { plainText, type ShownResult } from '@shared/journal';
import { isBlank, type Block, type Inline, type Prose } from '@shared/prose';
import type { Passage } from '../book';

const CAPTION = 'The cards that began it';

/**
 * The guided start's answers are notes towards a story, and make no sense without their questions. So its cards
 * become one spread and its answers epigraphs, and the story opens with what was written next.
 */
export function withPremise(passages: Passage[]): Passage[] {
  let spread: ShownResult | undefined;
  let next = 0;
  const steps = passages.map(stepOf);
  return passages.map((passage, at) => {
    const { result, body } = passage;
    const asked = steps[at] ?? -1;
    const step = GUIDED_START[asked];
    // One may be deleted, reworded or left out of the book. The later ones are then known by standing together.
    const together = steps.slice(Math.max(0, at - 2), at + 3).some((other) => other >= 0 && other !== asked);
    if (!step || !result || asked < next || (asked > next && !together)) return passage;
    const first = !spread;
    next = asked + 1;
    spread ??= { ...result, kind: 'spread', title: [CAPTION], lines: [], cards: [] };
    spread.cards.push(...result.cards.map((card) => ({ ...card, label: step.card, keywords: undefined })));
    return { ...passage, result: first ? spread : undefined, body: asEpigraph(step.question, body) };
  });
}

/** Which of the guided start's questions it asks, or -1. */
function stepOf({ result, secret }: Passage): number {
  if (secret || result?.kind !== 'question') return -1;
  const title = plainText(result.title);
  return GUIDED_START.findIndex(({ question }) => question === title);
}

function asEpigraph(question: string, answer: Prose): Prose {
  const blocks = answer.filter((block) => !isBlank([block]));
  const end = blocks.findIndex(({ type }) => type !== 'paragraph');
  const [first, ...more] = end < 0 ? blocks : blocks.slice(0, end);
  if (first?.type !== 'paragraph') return blocks;
  const lead: Inline[] = [
    { type: 'text', text: question, marks: [{ type: 'bold' }] },
    { type: 'text', text: ' ' },
  ];
  const content: Block[] = [{ type: 'paragraph', content: [...lead, ...(first.content ?? [])] }, ...more];
  return [{ type: 'blockquote', content }, ...blocks.slice(content.length)];
}
