import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { patchBetween } from '@shared/abridged';
import { commandSchema } from '@shared/commands';
import { GAME_IDS } from '@shared/games';
import { aboutKey } from '@shared/notebook';
import { privateNoteKey } from '@shared/seats';
import { findSubjects, subjectsIn } from '@shared/subjects';
import { copyFolder } from '../../scripts/copy-folder.mjs';
import { exported } from '../exports/exports.testkit';
import { refusalOf, tempFolder } from './campaign.testkit';
import { TestGroup } from './group.testkit';
import { withHost } from './host';
import { SeatSession } from './session';

class TestWorld extends TestGroup {
  get subjects() {
    return subjectsIn(this.view.world);
  }

  get ties() {
    return this.view.world.ties.map(
      ({ from, label, to }) => `${this.at(from).name} ${label} ${this.at(to).name}`,
    );
  }

  at(id) {
    return this.subjects.find((each) => each.id === id);
  }

  world(command) {
    return this.do(commandSchema.parse({ type: 'subject', command }));
  }

  make(kind, name, more = {}) {
    const before = this.subjects.map(({ id }) => id);
    this.world({ type: 'make', kind, name, ...more });
    return this.subjects.find(({ id }) => !before.includes(id)).id;
  }

  mention(id, label, rest) {
    const content = [
      { type: 'mention', attrs: { id, label } },
      { type: 'text', text: rest },
    ];
    return this.write([{ type: 'paragraph', content }]);
  }

  mentionsOf(mention) {
    return this.campaign.search({ words: '', mention, limit: 50 }).count;
  }

  against(character, foe) {
    return this.view.gameId === 'fortunes-wheel'
      ? {
          type: 'act',
          harm: 'none',
          actor: { character, element: 'fire', modifier: 40, card: false },
          opposition: { kind: 'character', character: foe, element: 'air', card: false },
        }
      : {
          type: 'roll',
          actor: { character, trait: 'mind' },
          against: { kind: 'opponent', character: foe, trait: 'mind' },
        };
  }

  async book(choices = {}) {
    return readFileSync(await exported(this.folder, 'md', { detail: 'everything', ...choices }), 'utf8');
  }
}

const HAND = 'APe 2Pe 3Pe 4Pe';

describe.each(GAME_IDS)('in %s', (game) => {
  const hasSheet = (table, id) => table.view.game.characters.some((each) => each.id === id);

  test('a subject is made in one step, and its private notes are in no export', async () => {
    const table = new TestWorld(game);
    const particulars = { aliases: ['Old Pell'], card: 'major-9', about: 'keeps the chapel' };
    const id = table.make('person', 'The Sexton', {
      ...particulars,
      description: 'Unpaid.',
      privateNotes: 'He cut the rope.',
    });
    table.reopen();
    expect(table.at(id)).toMatchObject({ ...particulars, sheet: true, presence: 'here' });
    expect(findSubjects('pell', table.subjects)).toMatchObject([{ id }]);
    expect(table.campaign.journal.storedAt(privateNoteKey('host', id))).toBe('He cut the rope.');
    expect(table.campaign.search({ words: 'rope', limit: 5 }).hits).toMatchObject([
      { target: { subject: id } },
    ]);
    const book = await table.book({ secrets: true });
    expect(book).toContain('Unpaid.');
    expect(book).not.toContain('rope');
    table.undo();
    expect(table.subjects).toEqual([]);
  });

  test('a person becomes a place and a person again, with the same mentions, ties and card', () => {
    const table = new TestWorld(game);
    const [id, ana] = [table.make('person', 'Harrowmere', { card: 'major-18' }), table.add('Ana', HAND)];
    table.mention(id, 'Harrowmere', ' sleeps.');
    table.world({ type: 'tie', from: ana, to: id, label: 'left' });
    const mentions = table.mentionsOf(id);
    for (const [at, kind] of ['place', 'clock', 'faction', 'person'].entries()) {
      table.world({ type: 'change-kind', subject: id, kind });
      expect(table.at(id)).toMatchObject({ kind, card: 'major-18', segments: kind === 'clock' ? 6 : 0 });
      expect(hasSheet(table, id)).toBe(kind === 'person');
      expect([table.ties, table.mentionsOf(id)]).toEqual([['Ana left Harrowmere'], mentions + at + 1]);
    }
    expect(table.story.join()).not.toContain('leaves the story');
    table.undo();
    expect(table.at(id).kind).toBe('faction');
    expect(refusalOf(() => table.world({ type: 'change-kind', subject: ana, kind: 'place' })).code).toBe(
      'a-player',
    );
  });

  test('a sheet that has been filled in outlasts a change of kind', () => {
    const table = new TestWorld(game);
    const id = table.add('The Kestrel');
    table.world({ type: 'change-kind', subject: id, kind: 'item' });
    expect(table.at(id)).toMatchObject({ kind: 'item', sheet: true });
    expect(refusalOf(() => table.world({ type: 'change-kind', subject: id, kind: 'thread' })).code).toBe(
      'has-sheet',
    );
  });

  test('a double is merged with its words, results, notes and ties, and an undo parts them', async () => {
    const table = new TestWorld(game);
    const voss = table.make('person', 'Margarethe Voss', { aliases: ['Voss'], description: 'Tall.' });
    const mags = table.make('person', 'Mags', { card: 'swords-13', description: 'Smokes a pipe.' });
    const quay = table.make('place', 'The Quay');
    table.world({ type: 'tie', from: mags, to: quay, label: 'haunts' });
    table.world({ type: 'tie', from: mags, to: voss, label: 'resembles' });
    table.mention(mags, 'Mags', ' spits.');
    const apart = () => [
      table.subjects,
      table.ties,
      table.story,
      table.mentionsOf(voss),
      table.mentionsOf(mags),
    ];
    const before = apart();

    table.world({ type: 'merge', subject: mags, into: voss });
    expect(table.at(voss)).toMatchObject({
      aliases: ['Voss', 'Mags'],
      card: 'swords-13',
      merged: [{ id: mags }],
    });
    expect([table.at(mags), hasSheet(table, mags)]).toEqual([undefined, false]);
    expect(table.ties).toEqual(['Margarethe Voss haunts The Quay']);
    expect(table.story).toEqual(
      expect.arrayContaining(['Mags spits.', 'New tie: Margarethe Voss haunts The Quay']),
    );
    expect([table.mentionsOf(voss), table.mentionsOf(mags)]).toEqual([6, 0]);
    expect(table.campaign.search({ words: 'mags pipe', kind: 'note', limit: 5 }).hits).toMatchObject([
      { where: 'Margarethe Voss' },
    ]);
    expect(await table.book()).toMatch(/Tall\.\s+Smokes a pipe\./);

    table.undo();
    expect(apart()).toEqual(before);
    table.reopen();
    expect(apart()).toEqual(before);
  });

  test('a player’s sheet is the one that stays, under the name that was chosen', () => {
    const table = new TestWorld(game);
    const [ana, wren] = [table.add('Ana', HAND), table.make('person', 'Wren Holt')];
    table.world({ type: 'merge', subject: ana, into: wren });
    expect(table.subjects).toMatchObject([
      { id: ana, name: 'Wren Holt', aliases: ['Ana'], player: true, merged: [{ id: wren }] },
    ]);
  });

  test('a scene begins with the party, and whoever is acted on is here', () => {
    const table = new TestWorld(game);
    const [ana, guard, cook] = [table.add('Ana', HAND), table.add('Guard'), table.add('Cook')];
    const here = () => table.subjects.flatMap(({ name, presence }) => (presence === 'here' ? name : []));
    expect(here()).toEqual(['Ana', 'Guard', 'Cook']);
    table.do({ type: 'end-scene' });
    expect(here()).toEqual(['Ana']);
    table.world({ type: 'set-presence', subject: ana, presence: 'away' });
    expect(here()).toEqual([]);
    table.play(table.against(ana, guard));
    expect(here()).toEqual(['Ana', 'Guard']);
    expect(table.at(cook).lastSeen).toEqual({ session: 1, scene: 1 });
    table.undo();
    expect([here(), table.at(ana).presence]).toEqual([[], 'away']);
  });

  test('the absent get no award or refresh, and the dead keep their sheet and their place in the book', async () => {
    const table = new TestWorld(game, 'gm');
    table.add('Ana', HAND);
    const [bo, cy] = [table.add('Bo', '5Pe 6Pe 7Pe 8Pe'), table.add('Cyril', '5Cu 6Cu 7Cu 8Cu')];
    table.world({ type: 'set-presence', subject: bo, presence: 'away' });
    table.world({ type: 'set-presence', subject: cy, presence: 'dead' });
    const from = table.story.length;
    table.arrange({ type: 'award', choice: 0 });
    table.do({ type: 'end-session' });
    const told = JSON.stringify([table.entries.slice(from + 1), table.seating.awards]);
    expect(told).toContain('Ana');
    expect(told).not.toMatch(/"Bo"|to Bo|Cyril/);
    expect(table.view.table.deck).toBe(game === 'fortunes-wheel' ? 70 : 78);
    expect(table.at(cy)).toMatchObject({ presence: 'dead', sheet: true, ended: { session: 1, scene: 1 } });
    expect(await table.book({ sheets: true })).toMatch(
      /Cyril is dead[^]*Character sheets[^]*### Cyril[^]*### Cyril\s+\*dead\*/,
    );
  });

  test('one who falls dead in a conflict leaves it', () => {
    const table = new TestWorld(game);
    const [ana, ...foes] = [table.add('Ana', HAND), table.add('Guard'), table.add('Cook')];
    const fighters = [ana, ...foes].map((id) => ({
      id,
      character: id,
      element: 'earth',
      side: id === ana ? 'party' : 'foes',
    }));
    table.do(
      commandSchema.parse({
        type: 'game',
        command: { type: game === 'fortunes-wheel' ? 'begin-conflict' : 'set-sides', fighters },
      }),
    );
    table.world({ type: 'set-presence', subject: foes[0], presence: 'dead' });
    expect(table.view.game.conflict.fighters.map((each) => each.id ?? each.character).sort()).toEqual(
      [ana, foes[1]].sort(),
    );
  });

  test('a secret clock runs in secret, and comes out with its progress and description', () => {
    const table = new TestWorld(game, 'gm');
    const ana = table.add('Ana', HAND);
    const topic = table.make('clock', 'The mutiny', { secret: true, description: 'Below decks.' });
    table.do({ type: 'notebook', command: { type: 'fill-clock', topic, filled: 4 } });
    const seen = () => [
      table.sit(`player:${ana}`).at(topic)?.filled,
      table.campaign.journal.storedAt(aboutKey(topic)),
    ];
    expect(seen()).toEqual([undefined, '']);
    expect(refusalOf(() => table.world({ type: 'reveal', subject: topic }))).toEqual(
      refusalOf(() => table.world({ type: 'reveal', subject: 'nobody' })),
    );
    table.sit('host').world({ type: 'reveal', subject: topic });
    expect(seen()).toEqual([4, 'Below decks.']);
    expect(table.story.slice(1)).toEqual(['The mutiny is revealed']);
  });

  test('someone known can be hidden with their notes, and only by the GM', () => {
    const table = new TestWorld(game, 'gm');
    const [ana, guard] = [table.add('Ana', HAND), table.add('Guard')];
    table.play(table.against(ana, guard));
    table.do({ type: 'end-scene' });
    expect(refusalOf(() => table.sit(`player:${ana}`).world({ type: 'hide', subject: guard })).code).toBe(
      'gm-only',
    );
    table.sit('host').world({ type: 'hide', subject: guard });
    table.campaign.editor.write(aboutKey(guard), 'A spy.');
    table.world({ type: 'describe', subject: guard, name: 'Captain Rook' });
    table.reopen();
    table.sit(`player:${ana}`);
    expect(JSON.stringify([table.view, table.entries, table.campaign.journal.notes()])).not.toMatch(
      /spy|Rook/,
    );
    table.sit('host').world({ type: 'reveal', subject: guard });
    expect(table.sit(`player:${ana}`).at(guard).name).toBe('Captain Rook');
    expect(table.campaign.journal.storedAt(aboutKey(guard))).toBe('A spy.');
  });

  test('a secret identity stays secret through a change of aliases, until it is revealed', () => {
    const table = new TestWorld(game, 'gm');
    const [widow, maud] = [
      table.make('person', 'Widow Hale'),
      table.make('person', 'Black Maud', { secret: true }),
    ];
    expect(refusalOf(() => table.world({ type: 'merge', subject: widow, into: maud })).code).toBe(
      'kept-secret',
    );
    table.world({ type: 'merge', subject: maud, into: widow });
    table.world({ type: 'describe', subject: widow, aliases: [...table.at(widow).aliases, 'Annis'] });
    expect(table.at(widow).aliases).toEqual(['Annis', 'Black Maud']);
    expect(table.sit('onlooker').at(widow)).toMatchObject({ aliases: ['Annis'], merged: [] });
    table.sit('host').world({ type: 'reveal', subject: maud });
    expect(table.sit('onlooker').at(widow).aliases).toEqual(['Annis', 'Black Maud']);
  });

  test('a tie to a secret is revealed by itself, and knows when it began and ended', () => {
    const table = new TestWorld(game, 'gm');
    const [tam, maud] = [
      table.make('person', 'Tam'),
      table.make('faction', 'The Wreckers', { secret: true }),
    ];
    table.world({ type: 'tie', from: tam, to: maud, label: 'serves' });
    const tie = () => table.sit('host').view.world.ties[0].id;
    expect(refusalOf(() => table.world({ type: 'reveal-tie', tie: tie() })).code).toBe('kept-secret');
    table.world({ type: 'reveal', subject: maud });
    expect(table.sit('onlooker').ties).toEqual([]);
    table.sit('host').do({ type: 'end-scene' });
    table.world({ type: 'reveal-tie', tie: tie() });
    table.do({ type: 'end-scene' });
    table.world({ type: 'end-tie', tie: tie(), ended: true });
    expect(table.sit('onlooker').view.world.ties).toMatchObject([
      { label: 'serves', began: { scene: 2 }, ended: { scene: 3 } },
    ]);
  });

  test('foes that differ only in private statistics look the same to a player, and still fight with them', async () => {
    const heard = [];
    for (const strength of [3, 9]) {
      const table = new TestWorld(game, 'gm');
      const ana = table.add('Ana', HAND);
      const sheet = {
        name: 'Ogre',
        chosen: false,
        traits: { body: 2, mind: strength, spirit: 2 },
        pools: { scholar: strength },
      };
      const scores = { fire: 5, earth: 5, water: 5, air: strength };
      table.play(
        game === 'fortunes-wheel'
          ? { type: 'enter-character', name: 'Ogre', scores, fortune: strength, player: false }
          : { type: 'create-character', sheet },
      );
      const ogre = table.subjects.at(-1).id;
      table.campaign.search({ words: 'ogre', limit: 5 });
      table.world({ type: 'set-private-sheet', subject: ogre, private: true });
      table.play(
        game === 'fortunes-wheel'
          ? { type: 'set-skill', character: ogre, name: `Sly ${strength}`, element: 'air', points: 1 }
          : {
              type: 'edit-character',
              character: ogre,
              sheet: { ...sheet, traits: { ...sheet.traits, body: strength } },
            },
      );
      table.sit(`player:${ana}`);
      const attempt = table.against(ana, ogre);
      const { campaign, view } = table;
      const foe = view.game.characters.find(({ id }) => id === ogre);
      const forecast = campaign.query(game === 'fortunes-wheel' ? { type: 'odds', attempt } : attempt);
      expect(forecast.odds).toBeNull();
      if (game === 'exalted-fate') expect(forecast.againstPrivate).toBe(true);
      const found = campaign.search({
        words: `${game === 'fortunes-wheel' ? 'air' : 'mind'} ${strength}`,
        mention: ogre,
        limit: 5,
      });
      const entries = table.entries.slice(2);
      const book = (await table.book({ sheets: true }))
        .split('\n')
        .filter((line) => /Ogre|Sly|Scholar/.test(line));
      heard.push([
        foe,
        view.world,
        forecast,
        found,
        campaign.preview({ type: 'game', command: attempt }),
        entries,
        book,
      ]);
      table.play(attempt);
      const used = game === 'fortunes-wheel' ? `Air ${strength}` : `Scholar (${strength} bonus)`;
      expect(table.lines.join()).not.toContain(used);
      expect(table.at(ogre).withheld).toBe(true);
      expect(table.sit('host').lines.join()).toContain(used);
    }
    expect(heard[0]).toEqual(heard[1]);
  });

  test('a move sends only the subjects that it changes', () => {
    const table = new TestWorld(game);
    const [first] = ['Ana', 'Bo', 'Cy'].map((name) => table.make('person', name));
    for (const name of ['The Quay', 'The Mill']) table.make('place', name);
    const sent = (move) => {
      const before = table.view.world;
      move();
      return JSON.stringify(patchBetween(before, table.view.world) ?? null);
    };
    expect(sent(() => table.do({ type: 'draw' }))).toBe('null');
    expect(sent(() => table.make('person', 'Dun')).match(/"name"/g)).toHaveLength(1);
    expect(sent(() => table.world({ type: 'describe', subject: first, card: 'major-1' }))).toBe(
      '{"cast":{"0":{"card":["major-1"]}}}',
    );
  });

  test('a campaign from the release knows when each of its cast came in', () => {
    const copy = join(tempFolder(), 'copy');
    copyFolder(join(import.meta.dirname, '../saves/fixtures/format-1', game), copy);
    withHost(copy, (host) => {
      const { cast } = new SeatSession(host).view().world;
      expect(cast[0].began).toEqual({ session: 1, scene: 1 });
      expect(cast.some(({ began, lastSeen }) => began.scene > 1 && lastSeen)).toBe(true);
    });
  });
});
