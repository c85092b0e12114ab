import { describe, expect, it } from 'vitest';
import { CARD_IDS, ORIENTATIONS } from './cards';
import { meaningOf } from './meanings';

const meanings = CARD_IDS.flatMap((id) => ORIENTATIONS.map((orientation) => meaningOf({ id, orientation })));

describe('meaningOf', () => {
  it('gives all 78 cards a different text each way up', () => {
    expect(new Set(meanings.map(({ text }) => text)).size).toBe(156);
  });

  it('never repeats a set of keywords', () => {
    expect(new Set(meanings.map(({ keywords }) => keywords.toSorted().join())).size).toBe(156);
  });

  it('gives three lowercase keywords that fit on one line', () => {
    for (const { keywords } of meanings) {
      const line = keywords.join(' · ');
      expect(keywords, line).toHaveLength(3);
      expect(new Set(keywords).size, line).toBe(3);
      expect(line.length, line).toBeLessThanOrEqual(45);
      for (const keyword of keywords) expect(keyword).toMatch(/^[a-z][a-z -]*[a-z]$/);
    }
  });

  it('keeps each text to one or two short sentences', () => {
    for (const { text } of meanings) {
      expect(text).toMatch(/^[A-Z][^.?!]+[.?!]( [A-Z][^.?!]+[.?!])?$/);
      expect(text.length, text).toBeLessThanOrEqual(190);
    }
  });

  it('describes the story and does not address the player', () => {
    for (const { text } of meanings) expect(text).not.toMatch(/\byour?\b/i);
  });

  it('files meanings under the right card and orientation', () => {
    expect(meaningOf({ id: 'major-16', orientation: 'day' }).keywords).toContain('upheaval');
    expect(meaningOf({ id: 'swords-4', orientation: 'night' }).keywords).toContain('restlessness');
  });

  it('throws for an id outside the deck', () => {
    expect(() => meaningOf({ id: 'cups-15', orientation: 'day' })).toThrow('cups-15');
  });
});
