import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseCard } from '@shared/card-names';
import { parse } from '@shared/fields';
import { GAME_IDS } from '@shared/games';
import { attempt } from '@shared/outcome';
import { proseField } from '@shared/prose';
import { readCharacter, writeCharacter } from '../imports/adventures/character-file';
import { readAdventure } from '../imports/adventures/read-adventure';
import { STARTER_FILES } from '../imports/adventures/starters';
import { chooseFolders } from '../desktop/folders';
import { holdsMeanings, readMeanings } from '../imports/read-meanings';
import { readTable } from '../imports/read-table';
import { writeSample } from '../campaign/samples/write-sample';
import { CampaignHost } from '../campaign/host';
import { SeatSession } from '../campaign/session';
import { refusalOf, tempFolder } from '../campaign/campaign.testkit';
import { replay } from '../campaign/history';
import { parseLog } from '../saves/read-log';
import { LOG_FILE, makeLine } from '../saves/records';

const seed = Number(process.env.FAULT_SEED ?? 1);

const SCRAPS = [
  ...'\n\r\t\0,;|"-–:#*()[]{}%\ud800\ufeff',
  '00',
  '99999999999999999999',
  'd',
  '1e9',
  '__proto__',
];

/** Good input with pieces cut out, repeated or put in, which gets further into a parser than noise does. */
function mangled(...examples: string[]) {
  const edit = fc.tuple(
    fc.noBias(fc.nat()),
    fc.nat(6),
    fc.oneof(fc.constantFrom(...SCRAPS), fc.string()),
    fc.constantFrom(1, 1, 3, 300),
  );
  return fc.tuple(fc.constantFrom(...examples), fc.array(edit, { maxLength: 5 })).map(([example, edits]) =>
    edits.reduce((text, [where, cut, scrap, times]) => {
      const at = where % (text.length + 1);
      return text.slice(0, at) + scrap.repeat(times) + text.slice(at + cut);
    }, example),
  );
}

const orBytes = (text: fc.Arbitrary<string>) =>
  fc.oneof(
    text,
    text.map((each) => new Uint8Array(Buffer.from(each, 'utf16le'))),
    fc.uint8Array(),
  );

const TABLES = mangled(
  'd6,Weather\n1-3,Rain\n4-6,"Fog, thick"',
  '2d6\n2–7: Calm\n8+: Gale',
  '| d4 | Omen |\n|--|--|\n| 1-4 | Gull |',
  'Weight;Text\n3;Rain\n1;Fog',
);
const MEANINGS = mangled(
  'Card,Upright,Reversed\nThe Fool,"folly, trust",haste',
  'card\tkeywords\n8 of Swords (Night)\tropes',
);

const CHARACTER = writeCharacter({
  game: 'exalted-fate',
  character: { sheet: { name: 'Sumi' } },
  notes: { about: 'Quiet.' },
  portrait: new Uint8Array(12),
});

const PARSERS: [string, fc.Arbitrary<unknown>, (input: never) => unknown][] = [
  ['a typed card', mangled('8 of Swords (Night)', 'M16r', 'the wheel of fortune, reversed'), parseCard],
  [
    'an adventure',
    orBytes(mangled(...Object.values(STARTER_FILES).map((text) => text.slice(0, 4_000)))),
    readAdventure,
  ],
  ['a character file', mangled(CHARACTER), (text) => readCharacter(Buffer.from(text))],
  ['a random table', orBytes(TABLES), readTable],
  ['card meanings', orBytes(MEANINGS), (source) => [holdsMeanings(source), readMeanings(source)]],
  [
    'writing',
    fc.anything({
      key: fc.constantFrom('type', 'content', 'attrs', 'text'),
      values: [fc.constantFrom('paragraph', 'blockquote', 'text', 'picture', 1, null)],
    }),
    (input) => parse(proseField, input),
  ],
  [
    'a command line',
    fc.array(mangled('--data-dir', '--data-dir=saves')),
    (argv) => chooseFolders(argv, 'home'),
  ],
];

test.each(PARSERS)('%s is read or refused in words, whatever it is', (_, inputs, read) => {
  fc.assert(
    fc.property(inputs, (input) => {
      const outcome = attempt(() => read(input));
      if (!outcome.ok) expect(outcome.refusal.message).toMatch(/\w \w/);
    }),
    { seed, numRuns: 500 },
  );
});

test('writing nested without end is refused, and never walked', () => {
  let prose: unknown = [{ type: 'paragraph' }];
  for (let depth = 0; depth < 100_000; depth++) prose = [{ type: 'blockquote', content: prose }];
  expect(refusalOf(() => parse(proseField, prose)).message).toContain('at most 12 deep');
});

function sampleLog(game: (typeof GAME_IDS)[number]) {
  const folder = join(tempFolder(), 'sample');
  writeSample(game, folder);
  return { folder, log: readFileSync(join(folder, LOG_FILE), 'utf8') };
}

test.each(GAME_IDS)('a mangled log of %s gives only records that were written', (game) => {
  const { log } = sampleLog(game);
  const written = log
    .split('\n')
    .slice(1, -1)
    .map((line) => JSON.parse(line));
  fc.assert(
    fc.property(mangled(log), (text) => {
      const read = attempt(() => replay(parseLog(Buffer.from(text))));
      if (!read.ok) return;
      const {
        history,
        log: { problem, torn },
      } = read.value;
      expect(history.playedAt).toBe(written[history.seq - 1]?.at ?? history.header.at);
      if (history.seq < written.length) expect(torn || problem !== null).toBe(true);
    }),
    { seed, numRuns: 100 },
  );
});

test.each(GAME_IDS)('a log of %s with a well-sealed record that makes no sense still opens', (game) => {
  const { folder, log } = sampleLog(game);
  const lines = log.split('\n').slice(0, -1);
  const junk = fc.constantFrom<unknown>(undefined, null, 7, -1, 'x', [], {}, [null]);
  fc.assert(
    fc.property(
      fc.noBias(fc.integer({ min: 1, max: lines.length - 1 })),
      fc.noBias(fc.nat()),
      junk,
      (line, field, value) => {
        const { crc: _, ...record } = JSON.parse(lines[line]!);
        const keys = Object.keys(record);
        const changed = makeLine({ ...record, [keys[field % keys.length]!]: value }).trimEnd();
        writeFileSync(join(folder, LOG_FILE), `${lines.with(line, changed).join('\n')}\n`);
        const campaign = new SeatSession(new CampaignHost(folder));
        try {
          expect(campaign.history.seq).toBeGreaterThanOrEqual(line - 1);
          expect(campaign.view()).toMatchObject({ name: expect.any(String), playedAt: expect.any(Number) });
          expect(campaign.history.journal.all().length).toBeGreaterThan(0);
        } finally {
          campaign.host.close();
        }
      },
    ),
    { seed, numRuns: 150 },
  );
});
