import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { GAME_IDS } from '@shared/games';
import { copyFolder } from '../../scripts/copy-folder.mjs';
import { exported } from '../exports/exports.testkit';
import { tempFolder } from './campaign.testkit';
import { withHost } from './host';
import { SeatSession } from './session';

// The fixtures here are what 0.1.0 made of the frozen campaigns. They leave out what a seat is offered, why not,
// and the sheets' summaries of rules, which follow today's rules.
const released = (name: string) => readFileSync(join(import.meta.dirname, 'fixtures', name), 'utf8');

describe.each(GAME_IDS)('a format 1 campaign of %s', (game) => {
  const frozen = join(import.meta.dirname, '../saves/fixtures/format-1', game);

  test('shows each seat all that it did', () => {
    const copy = join(tempFolder(), 'copy');
    copyFolder(frozen, copy);
    const views = Object.entries(JSON.parse(released(`${game}.views.json`)));
    expect(views.length).toBeGreaterThan(2);
    withHost(copy, (host) => {
      for (const [seat, view] of views) expect(new SeatSession(host, seat).view(), seat).toMatchObject(view);
    });
  });

  test('exports as it did', async () => {
    const path = await exported(frozen, 'md', { detail: 'results', secrets: true });
    expect(readFileSync(path, 'utf8')).toBe(released(`${game}.md`));
  });
});
