import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  ADVENTURE_LIMITS,
  adventureSchema,
  blankAdventure,
  blankPart,
  relinked,
} from '@shared/adventure/model';
import { paragraphsOf } from '@shared/adventure/paragraphs';
import { attempt } from '@shared/outcome';
import manual from '../../../docs/adventure-files.md?raw';
import { flawsIn } from '../../engine/campaign/adventure/flaws';
import { refusalOf } from '../../campaign/campaign.testkit';
import { adventureFrom, MILL } from './adventure.testkit';
import { readAdventure } from './read-adventure';
import { STARTER_FILES } from './starters';
import { flawsInSize, writeAdventure } from './write-adventure';

const lineOf = (text: string, words: string) =>
  text.split('\n').findIndex((line) => line.includes(words)) + 1;

describe('an adventure file', () => {
  it('keeps what is read aloud apart from what is for the GM', () => {
    const { backstory, truth, goal, parts } = adventureFrom(MILL);
    expect([backstory, truth, goal]).toEqual([
      'The mill has been shut for a year.',
      'The miller is under the wheel.',
      'Stop the wheel',
    ]);
    expect(parts[0]).toMatchObject({
      text: 'Nettles, and a *locked* door.',
      notes: 'The key is in the trough.',
      tip: 'Try the door.',
    });
    expect(paragraphsOf('a *b*\n**c** <i>\n\n- d')).toEqual([
      ['a ', { emphasis: 'b' }, ' ', { strong: 'c' }, ' <i>'],
      ['• d'],
    ]);
  });

  it('keeps a line that starts with a year as a sentence, and a list as its items', () => {
    const { parts } = adventureFrom('# A\n## Passages\n### B\n1847. Winter: long\n');
    expect(parts[0]?.notes).toBe('1847. Winter: long');
    expect(paragraphsOf('It sank in\n1847. Since then:\n1. a\n2. b').flat()).toEqual([
      'It sank in 1847. Since then:',
      '1. a',
      '2. b',
    ]);
  });

  it('is written back as it was typed', () => {
    expect(writeAdventure(adventureFrom(MILL))).toBe(MILL);
  });

  it('reads the manual’s example', () => {
    expect(adventureFrom(/```markdown\n([^]*?)```/.exec(manual)![1]!).parts.length).toBeGreaterThan(5);
  });

  it.each<[string, (text: string) => string | Buffer<ArrayBuffer>]>([
    ['Windows line ends and a byte-order mark', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['trailing spaces', (text) => text.replaceAll('\n', '  \n')],
    ['an indent', (text) => text.replace(/^/gm, '    ')],
    ['other bullets', (text) => text.replace(/^- /gm, '* ')],
    ['fields with no bullets', (text) => text.replace(/^- (?=[\w ]+:)/gm, '')],
    ['choices with no bullets', (text) => text.replace(/^- (?=.*->)/gm, '')],
    ['bold labels', (text) => text.replace(/^- ([\w ]+):/gm, '- **$1:**')],
    [
      'labels and sections in capitals',
      (text) => text.replace(/^(- [\w ]+:|## .*)/gm, (words) => words.toUpperCase()),
    ],
    ['autocorrected arrows', (text) => text.replaceAll('->', '→')],
    ['links in another case', (text) => text.replace(/-> .*/g, (words) => words.toLowerCase())],
    ['closed headings and rules', (text) => text.replace(/^(#+) .*/gm, '---\n\n$& $1')],
    [
      'underlined headings',
      (text) => text.replace(/^## (.*)/gm, '$1\n-----').replace(/^# (.*)/, '$1\n====='),
    ],
    ['front matter', (text) => `---\ntags: rpg\n---\n${text}`],
    ['no space after the marks', (text) => text.replace(/^(#+|>) /gm, '$1')],
  ])('reads the same with %s', (_name, change) => {
    expect(readAdventure(change(MILL)).adventure).toEqual(adventureFrom(MILL));
  });

  it.each([
    [
      '-> The Trough',
      '-> The Trouhg',
      'Nothing in the adventure is called “The Trouhg”. Is it “The Trough”?',
    ],
    ['(if Iron key)', '(if Iron key', 'should be closed with a bracket'],
    ['-> Silence', '-> Midnight', 'and Midnight is among the clocks'],
    ['- Brings in: Midnight', '- Brngs in: Midnight', 'There is no field called “Brngs in”'],
    ['Dusty, the miller', 'Dusty, the miller × 21', '“21” should be a whole number from 1 to 20.'],
    ['- Segments: 4', '- Segments: 40', '“40” should be a whole number from 1 to 12.'],
    ['- When: scene 2', '- When: later', 'should be “scene 3”'],
    ['Midnight is full', 'Midnight reaches 5', 'Midnight has only 4 segments.'],
    ['- Fire: 6', '- Fire: 6,5', 'a whole number from 1 to 99'],
    ['8 of Cups Night', 'The Tower', 'a card from Ace to 10'],
    ['Grumbling 2', 'Grumbling 5', 'from 1 to 4'],
    ['Power 1, Durability', 'Might 1, Durability', 'one of Power, Durability, Speed, Range'],
    ['- Role: ghost', '- Traits: Body 3', 'Traits belongs to Wheel of Exalted Fate'],
    ['- Ending: success', '- Segments: 3', '“Segments” does not belong among passages.'],
    ['- Game: Fortunes Wheel', '- Game: Chess', 'one of Fortunes Wheel, Wheel of Exalted Fate'],
    ['- Author: A. Miller', '- Format: 2', 'needs a newer Wheelhouse'],
    ['## Goal', '## Gaol', '“Gaol” is not a section.'],
    ['### A Neighbour', '### an owl', 'Something else is already called an owl.'],
  ])('reports “%s” as “%s” once, with its line', (right, wrong, message) => {
    const text = MILL.replace(right, wrong);
    expect(readAdventure(text).mistakes).toEqual([
      { line: lineOf(text, wrong), message: expect.stringContaining(message) },
    ]);
  });

  it('keeps a line whose arrow points at nothing as a note, and says so', () => {
    const reading = readAdventure('# A\n## Passages\n### Hall\n> Dark.\n\nGo down -> The Celar\n');
    expect(reading).toMatchObject({
      adventure: { parts: [{ notes: 'Go down -> The Celar', choices: [] }] },
      notes: [expect.stringMatching(/^Line 6: .*nothing is called “The Celar”/)],
    });
  });

  it('writes a note that looks like a choice so that it stays a note', () => {
    const adventure = adventureFrom('# A\n## Passages\n### Hall\n> Dark.\n\n\\If lost -> Hall\n');
    expect(adventure.parts[0]).toMatchObject({ notes: 'If lost -> Hall', choices: [] });
    expect(readAdventure(writeAdventure(adventure))).toEqual({
      adventure,
      notes: [],
      mistakes: [],
      pictures: new Map(),
    });
  });

  it('reports every mistake at once, in order', () => {
    const text = MILL.replace('Segments: 4', 'Segments: x')
      .replace('-> The Trough', '-> Nowhere')
      .replace('Fire: 6', 'Fire: 1');
    expect(readAdventure(text).mistakes.map(({ line }) => line)).toEqual(
      ['Nowhere', 'Segments', '### Dusty'].map((words) => lineOf(text, words)),
    );
  });

  it('reads every sort of Exalted statistic', () => {
    const lines = [
      'Charm: Step; Courtier; Swap 1, Bonus 1, confer instead of Soldier; A dance',
      'Charm: Banked Coals',
      'Combo: Both; Step; banked coals',
      'Spell: Cage; 20 Essence; conjuring, fire, bindings 2; A cage; Hot, Small',
      'Styles: Earth',
      'School: the House of Bells',
    ];
    adventureFrom(
      `# A\n- Game: Exalted Fate\n## Passages\n### B\n## Characters\n### C\n- ${lines.join('\n- ')}`,
    );
    const flawed = readAdventure(
      '# A\n- Game: Exalted Fate\n## Passages\n### B\n## Characters\n### C\n- Charm: X; any; Scarlet 3, Range 1',
    );
    expect(flawed.mistakes).toEqual([{ line: 7, message: expect.stringContaining('at most 3 Essence') }]);
  });

  it('says when one written in the app has outgrown its file', () => {
    const parts = Array.from({ length: 60 }, (_, at) => ({
      ...blankPart(`${at}`, 'passage', `P${at}`),
      text: 'a'.repeat(20_000),
    }));
    expect(flawsInSize({ ...blankAdventure('Long', null), parts })[0]?.message).toMatch(/larger than 1 MB/);
    expect(flawsInSize(adventureFrom(MILL))).toEqual([]);
  });

  it('refuses what is past a limit, or not text', () => {
    expect(refusalOf(() => readAdventure('x'.repeat(ADVENTURE_LIMITS.bytes + 1))).message).toMatch(
      /larger than 1 MB/,
    );
    expect(refusalOf(() => readAdventure(Buffer.from('%PDF-1.7'))).message).toMatch(/Save it as Markdown/);
    const parts = Array.from({ length: 5_000 }, (_, at) => `### P${at}`).join('\n');
    expect(readAdventure(`# A\n## Passages\n${parts}`).mistakes[0]?.message).toMatch(/at most 300 parts/);
    const long = readAdventure(`# A\n## Passages\n### B\n> ${'word '.repeat(5_000)}`);
    expect(long.mistakes).toEqual([
      { line: 3, message: 'Text to read aloud can be at most 20,000 characters long.' },
    ]);
  });
});

const PIECES = [
  '# ',
  '## Goal',
  '### ',
  '> ',
  '>',
  '- ',
  '* ',
  '1. ',
  '\\',
  '[!TIP]',
  '[!tip] ',
  'Role: ',
  'Fire:',
  'Note: ',
  ' -> ',
  '→',
  '---',
  '===',
  '(if ',
  ')',
  '*',
  '**',
  '_',
  '#',
  ',',
  ';',
  ' by 2',
  ' is full',
  '.',
  '\n',
  '\n\n',
  '\r\n',
  ' ',
  '\t',
  '\u00a0',
  '\u200b',
  'e\u0301',
  'Goal',
  'mill',
  'Mill',
  '雨',
  '<b>',
  '{"',
];
const awkward = fc.array(fc.constantFrom(...PIECES), { maxLength: 7 }).map((pieces) => pieces.join(''));

describe('with awkward text', () => {
  it('whatever can be played is read back exactly', () => {
    let playable = 0;
    fc.assert(
      fc.property(fc.array(awkward, { minLength: 15, maxLength: 15 }), (words) => {
        const next = () => words.pop()!;
        const [place, event, clock] = [
          blankPart('part-1', 'location', `a${next()}`),
          blankPart('part-2', 'event', `${next()}b`),
          blankPart('part-3', 'clock', `c${next()}`),
        ];
        Object.assign(place, {
          text: next(),
          notes: next(),
          tip: next(),
          brings: ['part-3'],
          advances: [{ clock: 'part-3', by: 2 }],
        });
        place.choices = [{ label: `${next()}x`, to: 'part-2', if: 'part-1', unless: 'part-3' }];
        Object.assign(event, { notes: next(), when: { type: 'clock', clock: 'part-3', filled: null } });
        const front = {
          author: next(),
          blurb: next(),
          backstory: next(),
          truth: next(),
          goal: next(),
          notes: next(),
        };
        const adventure = adventureSchema.parse({
          ...blankAdventure(`${next()}T`, null),
          ...front,
          start: 'part-1',
          parts: [place, event, clock],
        });
        if (flawsIn(adventure, null).length > 0) return;
        playable++;
        expect(relinked(adventureFrom(writeAdventure(adventure)), (id) => id)).toEqual(adventure);
      }),
      { seed: 7, numRuns: 1_500 },
    );
    expect(playable).toBeGreaterThan(500);
  });

  it('a damaged file gives an adventure that survives a round trip, or mistakes on real lines', () => {
    const heroes = STARTER_FILES['exalted-fate'].slice(
      STARTER_FILES['exalted-fate'].indexOf('### Issaru Lio'),
    );
    const files = [MILL, `# A\n- Game: Exalted Fate\n## Passages\n### B\n## Characters\n${heroes}`];
    const edits = fc.array(fc.tuple(fc.nat(2_000), fc.nat(12), awkward), { minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(fc.constantFrom(...files), edits, (file, changes) => {
        const text = changes.reduce(
          (all, [at, cut, words]) =>
            all.slice(0, at % all.length) + words + all.slice((at % all.length) + cut),
          file,
        );
        const reading = attempt(() => readAdventure(text));
        if (!reading.ok) return void expect(reading.refusal.message).toMatch(/\.$/);
        const { adventure, mistakes } = reading.value;
        if (adventure) return void expect(adventureFrom(writeAdventure(adventure))).toEqual(adventure);
        expect(mistakes.length).toBeGreaterThan(0);
        for (const { line, message } of mistakes) {
          expect(line >= 1 && line <= text.split('\n').length).toBe(true);
          expect(message).not.toMatch(/did not understand|undefined/);
        }
      }),
      { seed: 11, numRuns: 600 },
    );
  });
});
