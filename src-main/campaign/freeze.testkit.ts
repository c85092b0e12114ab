// Writes the frozen campaigns: each game's sample, then every kind of record, then whatever adds a type of event.
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { blankPart, type Adventure } from '@shared/adventure/model';
import { commandSchema, type Command } from '@shared/commands';
import { GAME_IDS, type GameId } from '@shared/games';
import { attempt } from '@shared/outcome';
import { behindScreen, HOST, secretNoteKey, WHOLE_CAMPAIGN } from '@shared/seats';
import { decide } from '../engine/campaign/decide';
import { scriptedChance, type Script } from '../engine/chance/scripted';
import { Improviser } from '../faults/improviser.testkit';
import { Luck } from '../faults/luck.testkit';
import { writeSample } from './samples/write-sample';
import { writeArchive } from '../saves/archive';
import { CampaignHost } from './host';
import { SeatSession } from './session';
import { RARE_RULES } from './freezing/games.testkit';
import { everyCommand, kindOf, kindsIn, kindsOfEvent } from './freezing/kinds.testkit';
import { fillShelf, leaveFiles, shelfReading, smallStarter } from './freezing/library.testkit';
import { changeWorld, layCards, loseSecretTarget, rollOnShelf } from './freezing/story.testkit';
import { readingOf } from './frozen.testkit';
import { addPicture } from '../saves/pictures';
import { FORMAT_VERSION } from '../saves/records';

const PIXEL = Buffer.from('UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==', 'base64');
const ROUNDS = 150;
/** While one of the game's commands has still not been played. */
const MOST_ROUNDS = 450;

/** A log holds only their events, so they are listed with what is expected. The sample's count too. */
const commands = new Set<string>();
const { command: obey } = SeatSession.prototype;
SeatSession.prototype.command = function (move, command, chance) {
  const reply = obey.call(this, move, command, chance);
  commands.add(kindOf(command));
  return reply;
};

class Player {
  readonly types = new Set<string>();
  private readonly picture: string;
  private count = 0;

  constructor(readonly campaign: SeatSession) {
    this.picture = addPicture(campaign.host.folder, PIXEL);
    for (const record of campaign.host.log.held.records(campaign.history.seq))
      for (const kind of kindsIn(record)) this.types.add(kind);
  }

  get move() {
    return { id: `frozen-${++this.count}`, expect: this.campaign.view().revision };
  }

  do(command: unknown, luck: number | Script = this.count) {
    const chance = typeof luck === 'number' ? chanceFrom(luck) : scriptedChance(luck);
    const reply = this.campaign.command(this.move, commandSchema.parse(command), chance);
    for (const kind of this.campaign.history.timeline.toUndo!.events.flatMap(kindsOfEvent))
      this.types.add(kind);
    return reply;
  }

  /** Tries every command many times, and plays those that are new in themselves or in what they bring about. */
  improvise() {
    const { campaign } = this;
    const { game, timeline, counters } = campaign.history;
    const improviser = new Improviser(new Luck(1), game);
    improviser.given.picture = () => this.picture;
    const makers = improviser.commandMakers();
    const wanted = everyCommand(game).filter((kind) => kind.startsWith('game:'));
    const played = new Map<unknown, number>();
    const atEase = () =>
      decide(
        game,
        timeline.state,
        { type: 'end-scene' },
        { chance: chanceFrom(0), seat: campaign.seat, serial: '' },
      ).ok;
    for (
      let round = 0;
      round < (wanted.every((kind) => commands.has(kind)) ? ROUNDS : MOST_ROUNDS) || !atEase();
      round++
    ) {
      improviser.study(campaign.view());
      for (const [index, make] of makers.entries()) {
        const command = commandSchema.safeParse(make()).data;
        const seed = round * 1_000 + index;
        const circumstances = {
          chance: chanceFrom(seed),
          seat: campaign.seat,
          serial: counters.serial(false),
        };
        const tried = command && decide(game, timeline.state, command, circumstances);
        if (!tried?.ok || asksTheTable(command!)) continue;
        const times = played.get(make) ?? 0;
        const novel =
          !commands.has(kindOf(command)) ||
          tried.value.events.some((event) => !this.types.has(kindOf(event)));
        if (!novel && times > round / 50) continue;
        played.set(make, times + 1);
        // The rules do not see the journal, so only the session can refuse to show an entry that is not there.
        attempt(() => this.do(command, seed));
        improviser.study(campaign.view());
      }
    }
  }

  writeEveryKind() {
    const { campaign } = this;
    const text = (words: string) => [{ type: 'text' as const, text: words }];
    const paragraph = { type: 'paragraph' as const, content: text('Café, “Wren”, 🜂 and 鐘.') };
    const item = [{ type: 'listItem' as const, content: [paragraph] }];
    const [id, label] = [...campaign.history.nameIndex.open][0]!;
    const rich = campaign.editor.addProse(this.move.id, [
      { type: 'heading', attrs: { level: 1 }, content: text('Every block') },
      {
        type: 'paragraph',
        content: [
          { type: 'mention', attrs: { id, label } },
          { type: 'hardBreak' },
          { type: 'text', text: 'Loudly.', marks: [{ type: 'bold' }, { type: 'italic' }] },
        ],
      },
      { type: 'blockquote', content: [paragraph] },
      { type: 'divider' },
      { type: 'paragraph', content: [{ type: 'text', text: 'Never.', marks: [{ type: 'strike' }] }] },
      {
        type: 'table',
        content: ['tableHeader', 'tableCell'].map((type) => ({
          type: 'tableRow',
          content: [{ type, content: [paragraph] }],
        })),
      },
      { type: 'bulletList', content: item },
      { type: 'orderedList', attrs: { start: 3 }, content: item },
      { type: 'picture', attrs: { picture: this.picture, alt: 'A dot' } },
    ]).changed[0]!.id;
    const add = (words: string, after?: string, secret = false) =>
      campaign.editor.addProse(this.move.id, words, after, secret).changed[0]!.id;
    campaign.editor.write(add('Teh 🜂 last.'), 'The 🜄 last.');
    const [entry, into, moved] = ['w-frozen-scene', 'w-frozen-half', add('First half. Second half.')];
    for (const change of [
      { type: 'add-scene', entry, after: rich, title: 'A break', summary: 'In short.', date: 'Lammas' },
      { type: 'describe', entry, opensSession: true, sessionName: 'Low water' },
      { type: 'split', entry: moved, into, head: 'First half.', tail: 'Second half.' },
      { type: 'describe', entry: into, leftOut: true },
      { type: 'conceal', entry: into, secret: true },
      { type: 'move', entry: moved, after: rich },
      { type: 'remove', entry: moved },
    ] as const)
      campaign.reviser.revise(this.move.id, [change]);
    for (const kind of ['undo', 'undo', 'redo'] as const) campaign.reviser.undoOrRedo(this.move.id, kind);
    campaign.editor.strike(add('Struck out.', rich), true);
    const spared = add('Put back.', rich);
    campaign.editor.strike(spared, true);
    campaign.editor.strike(spared, false);
    campaign.host.rename(`${campaign.history.name}, frozen`);

    this.do({ type: 'seating', command: { type: 'set-style', style: 'gm' } });
    const piece = { kind: 'handout', title: 'A letter', picture: null, text: 'Come at low water.' } as const;
    this.do({ type: 'stage', command: { type: 'show', piece } });
    const shown = campaign.view().stage.shown[0]!.id;
    for (const command of [
      { type: 'blank', blank: true },
      { type: 'lower' },
      { type: 'show-again', shown },
      { type: 'take-back', shown },
      { type: 'show', piece },
    ] as const)
      this.do({ type: 'stage', command });
    campaign.editor.conceal(add('Made secret.'), true);
    campaign.editor.conceal(add('Revealed.', undefined, true), false);
    campaign.editor.write(secretNoteKey(HOST, WHOLE_CAMPAIGN), 'The bell is a lie.');
    campaign.sit(behindScreen(HOST));
    for (const name of ['The Stranger', 'The Other'])
      this.do({ type: 'notebook', command: { type: 'introduce', name } });
    this.do({ type: 'draw' });
    this.do({
      type: 'secret',
      command: { type: 'reveal-character', character: campaign.view().seating.hidden[0]!.id },
    });
    const candidates = ['Salt', 'Rust', 'Rot'].map((name) => ({ name }));
    const seal = { type: 'seal' as const, question: 'What ate the rope?', candidates };
    const { mysteries } = this.do({ type: 'oracle', command: { type: 'mystery', command: seal } }).view
      .oracle;
    this.do({ type: 'secret', command: { type: 'reveal-mystery', mystery: mysteries.at(-1)!.id } });
    campaign.sit(HOST);
  }

  /** Every kind of change to a map, over two scenes. */
  markMaps() {
    const mark = (command: object) => this.do({ type: 'map', command });
    const newest = () => this.campaign.history.timeline.state.atlas.maps.at(-1)!;
    const subject = this.campaign.view().notebook.cast[0]!.id;
    mark({ type: 'add-map', name: 'The Sound', fogged: true });
    const map = newest().id;
    mark({
      type: 'ink',
      map,
      strokes: [5, 9].map((y) => ({
        pen: 'ink',
        size: 9,
        line: [
          [5, y],
          [900, y],
        ],
      })),
    });
    for (const x of [50, 250]) {
      mark({ type: 'add-pin', map, subject, x, y: 50, secret: x > 50 });
      mark({ type: 'move-party', map, x, y: 50 });
    }
    const { pins, strokes, trail } = newest();
    this.do({ type: 'end-scene' });
    mark({ type: 'set-fog', map, covered: false, cells: [0, 1] });
    mark({ type: 'change-pin', map, pin: pins[1]!.id, to: { x: 150, y: 50 }, secret: false });
    mark({ type: 'remove-pin', map, pin: pins[0]!.id });
    mark({ type: 'erase', map, strokes: [strokes[0]!.id] });
    mark({ type: 'remove-stop', map, stop: trail[1]!.id });
    mark({ type: 'add-map', name: 'The cave', pin: pins[1]!.id });
    mark({ type: 'change-map', map: newest().id, secret: true });
    mark({ type: 'add-map', name: 'A mistake' });
    mark({ type: 'remove-map', map: newest().id });
    mark({ type: 'arrange-web', cards: [{ subject, x: 77, y: 1 }] });
    mark({ type: 'tidy-web' });
    mark({ type: 'arrange-web', cards: [{ subject, x: 1, y: 2 }] });
  }

  /** What improvising is unlikely to come upon. */
  playRarities(game: GameId) {
    const play = (command: object) => this.do({ type: 'game', command }).view;
    const dice = { count: 1, sides: 2, plus: 0, digits: false };
    this.do({ type: 'end-scene' });
    this.markMaps();
    this.do({
      type: 'add-table',
      name: 'Weather',
      contents: { dice, rows: [{ low: 1, high: 2, text: 'Rain' }] },
    });
    const mystery = (command: object) =>
      this.do({ type: 'oracle', command: { type: 'mystery', command } }).view;
    const candidates = ['Crake', 'Hale', 'Tam'].map((name) => ({ name }));
    const sealed = mystery({ type: 'seal', question: 'Who rang?', candidates }).oracle.mysteries.at(-1)!.id;
    const [clue] = mystery({ type: 'clue', mystery: sealed }).oracle.mysteries.at(-1)!.clues;
    mystery({ type: 'accuse', mystery: sealed, candidate: clue!.cleared === 0 ? 1 : 0 });
    const rows = [1, 2].map((low) => ({ low, high: low, text: 'Smoke for 1d4 days' }));
    const { tables } = this.do({
      type: 'add-table',
      name: 'Omens',
      contents: { dice, rows, once: true },
    }).view;
    this.do({ type: 'roll-table', table: tables.at(-1)!.id });
    this.do({ type: 'refill-table', table: tables.at(-1)!.id });
    this.do({ type: 'replace-table', table: tables.at(-1)!.id, name: 'Signs', contents: { dice, rows } });
    this.do({ type: 'roll-dice', dice: '2d6+1d4' });
    if (game === 'fortunes-wheel') {
      const by = this.campaign.view().notebook.cast[0]!.id;
      play({ type: 'correct', figure: { of: 'fortune', character: by }, value: 77 });
      const open = mystery({ type: 'seal', question: 'Who paid?', candidates }).oracle.mysteries.at(-1)!.id;
      const clued = this.do({
        type: 'oracle',
        command: { type: 'mystery', command: { type: 'clue', mystery: open } },
      });
      const [drawn] = clued.events.filter((cue) => cue.type === 'drawn');
      const { id, orientation } = drawn!.card;
      play({
        type: 'enchant-card',
        by,
        card: id,
        into: { id, orientation: orientation === 'day' ? 'night' : 'day' },
      });
      return;
    }
    const spells = [{ id: 'demon', name: 'Demon', cost: 10, targets: 'conjuring', bindings: 1 }];
    const sheet = {
      name: 'Ash',
      school: 'heptagram',
      traits: { body: 1, mind: 9, spirit: 3 },
      pools: { sorcerer: 3 },
      spells,
    };
    const character = play({ type: 'create-character', sheet }).notebook.cast.at(-1)!.id;
    play({ type: 'correct', character, experience: 100 });
    play({ type: 'advance', character, raise: { kind: 'pool', pool: 'scholar' } });
    play({
      type: 'roll',
      spell: 'demon',
      actor: { character, trait: 'mind' },
      against: { kind: 'resistance', dice: 3 },
    });
    attempt(() => play({ type: 'keep' }));
  }

  beginAdventure(adventure: Adventure) {
    const loose = blankPart('loose', 'passage', 'An aside');
    const next = { ...adventure, title: 'Next week', parts: [...adventure.parts, loose] };
    for (const command of [
      { type: 'save', adventure: next, shelved: 'next' },
      { type: 'save', adventure: next, shelved: 'spare' },
      { type: 'delete', shelved: 'spare' },
      { type: 'take-down', shelved: 'next' },
      { type: 'begin' },
      { type: 'read-on' },
    ])
      this.do({ type: 'adventure', command });
    for (const command of [{ type: 'load', adventure }, { type: 'take', hero: 0 }, { type: 'begin' }])
      this.do({ type: 'adventure', command });
    const handout = this.campaign.history.timeline.state.adventure!.text.parts.find(
      ({ kind }) => kind === 'handout',
    )!;
    for (const command of [
      ...Array(3).fill({ type: 'choose', choice: 0 }),
      { type: 'reveal', part: handout.id },
      { type: 'return', reached: 0 },
    ])
      this.do({ type: 'adventure', command });
  }

  /** It ends on a real card, and with something left to redo. */
  end() {
    const { campaign } = this;
    this.do({ type: 'end-scene' });
    if (campaign.history.game.rehand)
      this.do({ type: 'seating', command: { type: 'set-real', seat: null, what: 'hands', real: true } });
    this.do({ type: 'seating', command: { type: 'set-real', seat: null, what: 'cards', real: true } });
    const card = { id: campaign.history.timeline.state.deck.pile[0]!, orientation: 'night' as const };
    campaign.command({ ...this.move, entered: [{ card }] }, { type: 'draw' });
    this.do({ type: 'end-session' });
    for (const kind of ['undo', 'undo', 'redo'] as const) campaign.undoOrRedo(this.move, kind);
  }
}

const chanceFrom = (seed: number) => new Luck(seed).chance;

/** After that, every draw would wait for a real card. */
const asksTheTable = (command: Command) => command.type === 'seating' && command.command.type === 'set-real';

const [fixtures = '', flag] = process.argv.slice(2);
const folder = join(fixtures, `format-${FORMAT_VERSION}`);
if (existsSync(folder) && flag !== '--force') {
  console.error(
    `${folder} is frozen. Only a format that was never released may be written again, with --force.`,
  );
  process.exit(1);
}
const draft = `${folder}.part`;
rmSync(draft, { recursive: true, force: true });
mkdirSync(draft, { recursive: true });
try {
  const shelf = fillShelf(draft);
  writeFileSync(join(draft, 'shelf.expected.json'), `${JSON.stringify(shelfReading(shelf))}\n`);
  for (const game of GAME_IDS) {
    commands.clear();
    writeSample(game, join(draft, game));
    const player = new Player(new SeatSession(new CampaignHost(join(draft, game))));
    const { campaign, types } = player;
    player.playRarities(game);
    player.writeEveryKind();
    changeWorld(player);
    loseSecretTarget(player);
    layCards(player);
    RARE_RULES[game](player);
    campaign.shelf = shelf;
    rollOnShelf(player, [...shelf.favourites][0]!);
    const adventure = await smallStarter(game, campaign.host.folder);
    player.beginAdventure(adventure);
    player.improvise();
    attempt(() => player.beginAdventure(adventure));
    player.end();
    campaign.host.close();
    await writeArchive(campaign.host.contents(), join(draft, `${game}.wheelhouse`));
    await leaveFiles(join(draft, game), adventure);
    const expected = {
      reading: readingOf(campaign.history),
      state: campaign.history.timeline.state,
      commands: [...commands].sort(),
    };
    writeFileSync(join(draft, `${game}.expected.json`), `${JSON.stringify(expected)}\n`);
    console.log(`${game}: ${campaign.history.seq} records, ${types.size} types of event.`);
  }
  rmSync(folder, { recursive: true, force: true });
  renameSync(draft, folder);
} finally {
  rmSync(draft, { recursive: true, force: true });
}
