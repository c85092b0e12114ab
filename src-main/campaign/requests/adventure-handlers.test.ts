import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GAME_IDS, type PlayStyle } from '@shared/games';
import { attempt, unwrap } from '@shared/outcome';
import { ONLOOKER } from '@shared/seats';
import { MILL } from '../../imports/adventures/adventure.testkit';
import { CHARACTER_BYTES, readCharacter } from '../../imports/adventures/character-file';
import { STARTER_FILES } from '../../imports/adventures/starters';
import { makeBook } from '../../exports/book';
import { Window } from './window.testkit';

const PORTRAIT = Buffer.from('RIFF\x08\0\0\0WEBPface', 'latin1');

describe('what play has not reached', () => {
  const OTHER_MILL = MILL.replace('The miller is under the wheel.', 'The miller is in Spain.')
    .replace('The key is in the trough.', 'The key is a lie.')
    .replace('### The Yard', '### The Cellar\n\n> Rats.\n\n### The Yard')
    .replace('- Author: A. Miller', '$&\n- Start: The Yard')
    .replace('Something white sits up.', 'Something green lies down.')
    .replaceAll('Dusty, the miller', 'Mrs Dusty')
    .replace('The stones begin to turn.', 'Nothing at all.')
    .replace('### Iron key', '### Brass key\n\n### Iron key');

  async function traffic(text: string, style: PlayStyle, asPlayer: boolean) {
    const window = new Window('fortunes-wheel', style);
    unwrap(await window.importing('adventure:import', text));
    unwrap(await window.go({ type: 'take', hero: 0 }));
    unwrap(await window.go({ type: 'begin' }));
    if (style === 'gm') unwrap(await window.go({ type: 'choose', choice: 0 }));
    const { cast, topics } = window.campaign.view().notebook;
    if (asPlayer) {
      if (style === 'gm') window.heard.length = 0;
      unwrap(await window.ask('campaign:sit', { seat: `player:${cast[0]!.id}` }));
      for (const channel of ['adventure:read', 'adventure:export', 'adventure:import'] as const)
        expect(await window.ask(channel, { warned: true })).toMatchObject({
          refusal: { code: 'not-your-seat' },
        });
    }
    const full = { type: 'notebook', command: { type: 'fill-clock', topic: topics.at(-1)!.id, filled: 4 } };
    for (const command of [
      full,
      { type: 'adventure', command: { type: 'choose', choice: 0 } },
      { type: 'end-scene' },
    ])
      await window.ask('campaign:preview', { command });
    await window.go({ type: 'choose', choice: style === 'gm' && !asPlayer ? 9 : 0 });
    for (let at = 0; at < 12; at++) {
      await window.go({ type: 'reveal', part: `part-${at + 20}` });
      await window.go({ type: 'return', reached: at + 2 });
    }
    await window.send({ type: 'end-scene' });
    await window.ask('campaign:undo');
    await window.ask('campaign:redo');
    for (const channel of ['adventure:known', 'journal:outline', 'journal:latest'] as const)
      await window.ask(channel);
    for (const channel of ['adventure:read', 'adventure:export'] as const)
      await window.ask(channel, { warned: false });
    for (const words of ['miller', 'Spain', 'dusty', 'key', 'rats'])
      unwrap(await window.ask('journal:search', { words, limit: 50 }));
    unwrap(await window.ask('journal:page', { limit: 200 }));
    const { history, seatId } = window.campaign;
    const { chapters, sheets, subjects } = makeBook(
      history,
      { format: 'md', detail: 'everything', paper: 'a4' },
      seatId,
    );
    return JSON.stringify([window.heard, chapters, sheets, [...subjects]]);
  }

  it.each([
    ['a player with a GM', 'gm', true],
    ['a player without one', 'gm-less', true],
    ['the shared seat', 'gm-less', false],
    ['someone playing alone', 'solo', false],
  ] as const)('makes no difference to %s', async (_name, style, asPlayer) => {
    const heard = await traffic(MILL, style, asPlayer);
    expect(heard).toEqual(await traffic(OTHER_MILL, style, asPlayer));
    expect(heard).toContain('Cold water');
    expect(heard).not.toMatch(/under the wheel|in the trough\.|Dusty|stones|part-\d/);
  });

  it('is kept from a GM who is looking as the players do', async () => {
    const window = new Window('fortunes-wheel', 'gm');
    await window.importing('adventure:import', MILL);
    await window.go({ type: 'begin' });
    const { adventure } = unwrap(await window.ask('campaign:sit', { seat: ONLOOKER }));
    expect(adventure).toMatchObject({ location: 'The Yard', gm: null, choices: [] });
    expect((await window.ask('adventure:read', { warned: true })).refusal.code).toBe('not-your-seat');
  });

  it('is the GM’s to read, and anyone’s who plays alone and has been warned', async () => {
    expect(await traffic(MILL, 'gm', false)).toContain('under the wheel');
    const window = new Window('fortunes-wheel');
    await window.importing('adventure:import', MILL);
    expect(await window.exported('adventure:export', { warned: true })).toBe(MILL);
  });
});

describe.each(GAME_IDS)('a character file of %s', (game) => {
  async function veteran() {
    const window = new Window(game);
    await window.importing('adventure:import', STARTER_FILES[game]);
    await window.go({ type: 'take', hero: 3 });
    const [{ id: character, sheet }] = window.state.characters;
    const { picture } = unwrap(await window.ask('campaign:add-picture', { bytes: PORTRAIT }));
    const properties = { fire: 2, earth: 1, water: 9, air: 0 };
    const history = {
      'fortunes-wheel': [
        { type: 'edit-character', portrait: picture },
        {
          type: 'add-spell',
          name: 'Hush',
          owner: character,
          master: 'air',
          target: 'fire',
          form: 'rote',
          properties,
        },
        { type: 'advance', element: 'fire' },
        { type: 'correct', figure: { of: 'energy', character, element: 'air' }, value: 4 },
      ],
      'exalted-fate': [
        { type: 'edit-character', sheet: { ...sheet, portrait: picture } },
        { type: 'correct', fate: 2, experience: 9, stress: { mind: 1 } },
        { type: 'advance', raise: { kind: 'pool', pool: 'soldier' } },
      ],
    }[game];
    for (const command of history)
      unwrap(await window.send({ type: 'game', command: { character, ...command } }));
    await window.ask('journal:write', { key: `note:${character}:about`, text: 'Left-handed.\n“Mostly.”' });
    return window.exported('character:export', { character });
  }

  it('brings the sheet, what they carry, notes and portrait, as one step', async () => {
    const file = await veteran();
    expect(file).toMatch(
      game === 'fortunes-wheel'
        ? /"energy": 4[^]*Roll of small tools[^]*Hush/
        : /Dust Remembers[^]*Net of Winter[^]*"fate": 2[^]*"soldier": 1/,
    );
    const window = new Window(game);
    const { journal } = unwrap(await window.importCharacter(file));
    expect(journal.changed).toMatchObject([
      { result: { kind: 'character', notes: [{ text: 'Left-handed.\n“Mostly.”' }] } },
    ]);
    window.workspace.open(window.id);
    expect(await window.exported('character:export', { character: window.state.characters[0].id })).toBe(
      file,
    );
    expect(readCharacter(Buffer.from(file)).portrait).toEqual(PORTRAIT);
    await window.ask('campaign:undo');
    expect(window.campaign.view()).toMatchObject({ undo: null, notebook: { cast: [] }, table: { deck: 78 } });
  });

  it('reads the same after Notepad has saved it', async () => {
    const file = await veteran();
    for (const encoding of ['utf8', 'utf16le'] as const)
      expect(readCharacter(Buffer.from(`\ufeff${file.replaceAll('\n', '\r\n')}`, encoding))).toEqual(
        readCharacter(Buffer.from(file)),
      );
  });

  it('is refused with a sentence when it cannot be used, and changes nothing', async () => {
    const file = await veteran();
    const window = new Window(game);
    const cases: [string, RegExp][] = [
      [file.slice(0, 400), /damaged: it is cut short/],
      [file.replace('"version": 1', '"version": 2'), /newer Wheelhouse/],
      [file.replace(/"(score|body)": \d+/, '"$1": -3'), /damaged: .* must be a whole number from 1/],
      [file.replace('"player": true', '"player": "yes"'), /its “player” is missing or wrong/],
      [file.replace(/"portrait": "(.{16}).*"/, '"portrait": "$1"'), /portrait is not a whole picture/],
      [file + ' '.repeat(CHARACTER_BYTES), /larger than 8 MB/],
      [MILL, /not a character file/],
      ['', /not a character file/],
    ];
    for (const [contents, sentence] of cases)
      expect((await window.importCharacter(contents)).refusal.message).toMatch(sentence);
    expect(window.campaign.view().undo).toBeNull();
    const other = new Window(GAME_IDS.find((each) => each !== game)!);
    expect((await other.importCharacter(file)).refusal.message).toMatch(
      /is a character for .*, and this campaign plays/,
    );
  });

  it('is either read or refused, however it is damaged', async () => {
    const lines = (await veteran()).split('\n');
    const values = fc.constantFrom('null', '-1', '1e99', '""', '[]', '{}', '"x"', 'true', '0.5');
    fc.assert(
      fc.property(fc.nat(lines.length - 1), values, (at, value) => {
        const damaged = lines.with(at, lines[at]!.replace(/: [^,{[]+/, `: ${value}`)).join('\n');
        const read = attempt(() => readCharacter(Buffer.from(damaged)));
        expect(read.ok || read.refusal.message.endsWith('.')).toBe(true);
      }),
      { seed: 5, numRuns: 300 },
    );
  });
});
