import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { asProse, asText, proseSchema } from '@shared/prose';
import { replay } from '../campaign/history';
import { parseLog } from '../saves/read-log';
import { Computer } from './computer.testkit';
import { Luck } from './luck.testkit';

const SEEDS = Array.from({ length: Number(process.env.WHEELHOUSE_SEEDS ?? 6) }, (_, seed) => seed + 1);
const STEPS = 100;
const NOTES = ['note:card:major-0', 'secret:campaign:host'];
const COPIES = [
  'campaign (Ana’s conflicted copy #).jsonl',
  'campaign.sync-conflict-#.jsonl',
  'campaign-LAPTOP#.jsonl',
  'campaign #.jsonl',
];
const [MINUTE, YEAR] = [60_000, 365 * 86_400_000];

const wordsOf = (text: string): string[] => text.match(/\b(open|secret)\d+\b/g) ?? [];

function wordsInLog(log: Buffer) {
  const { history } = replay(parseLog(log));
  const journal = history.journalFor(history.seat('host'));
  return wordsOf([...journal.all().map(({ text }) => text), ...journal.notes()].join(' '));
}

/** Every word is typed once, so each can be looked for afterwards. */
class Evenings {
  readonly owed: Map<Computer, Set<string>>;
  private readonly deleted = new Set<string>();
  private count = 0;

  constructor(
    private readonly luck: Luck,
    private readonly computers: readonly Computer[],
  ) {
    this.owed = new Map(computers.map((computer) => [computer, new Set()]));
  }

  async step() {
    const { luck } = this;
    const here = luck.of(this.computers).use();
    vi.setSystemTime(Date.now() + (luck.percent(2) ? luck.of([YEAR, -YEAR]) : MINUTE));
    const moves = [this.add, this.add, this.play, this.edit, this.edit, this.edit, this.note, this.insert];
    const upsets = [this.save, this.reopen, this.reopen, this.reopen, this.sync, this.restore, this.bring];
    if (luck.percent(3)) await this.playOnUnawares(here);
    else await luck.of([...moves, ...upsets]).call(this, here);
  }

  /** In the campaign, its drafts, its other versions or its backups, by the window's own requests. */
  async mustAllBeReachable(here: Computer) {
    await this.reopen(here);
    const found = (await here.entries()).map(({ id }) =>
      asText(here.drafts.get(`text:after:${id}`, proseSchema) ?? []),
    );
    const campaigns = [here.id];
    for (const { copy } of await here.ask('versions:list'))
      campaigns.push((await here.ask('versions:branch', { copy })).campaign);
    for (const { id } of await here.ask('backups:list'))
      campaigns.push((await here.ask('backups:copy', { backup: id })).campaign);
    for (const campaign of campaigns) {
      const seenFrom = async (seat: string) => {
        await here.ask('campaign:open', { campaign, seat });
        const notes = await Promise.all(NOTES.map((key) => here.ask('journal:read', { campaign, key })));
        return [...(await here.entries(campaign)), ...notes].map(({ text }) => text).join(' ');
      };
      expect(await seenFrom('onlooker')).not.toMatch(/secret\d/);
      found.push(await seenFrom('host'));
    }
    this.mustHave(wordsOf(found.join(' ')), [...this.owed.get(here)!], 'out of reach');
  }

  private mustHave(found: string[], wanted: string[], otherwise: string) {
    expect(
      wanted.filter((word) => !found.includes(word) && !this.deleted.has(word)),
      otherwise,
    ).toEqual([]);
  }

  private word(secret: boolean | undefined, typedOn?: Computer) {
    const word = `${secret ? 'secret' : 'open'}${++this.count}`;
    if (typedOn) this.owed.get(typedOn)!.add(word);
    return word;
  }

  private async add(here: Computer) {
    const secret = this.luck.percent(30);
    const word = this.word(secret);
    if (await here.writer.add(asProse(word), { secret })) this.owed.get(here)!.add(word);
  }

  private async play(here: Computer) {
    if (this.luck.percent(25)) await here.play({}, 'campaign:undo');
    else await here.play({ type: this.luck.of(['draw', 'draw', 'end-scene']) });
  }

  private async edit(here: Computer) {
    const entry = this.luck.of((await here.entries()).slice(-3));
    const concealing = entry.kind === 'prose' && this.luck.percent(10);
    const secret = entry.secret || (concealing && (await here.writer.conceal(entry.id, true)));
    const text = this.retyped(here.writer.textOf(entry.id) ?? entry.text, this.word(secret, here));
    await here.type(entry.id, entry.kind === 'scene' ? text : asProse(text));
  }

  private async note(here: Computer) {
    const key = this.luck.of(NOTES);
    await here.writer.load(key);
    await here.type(key, this.retyped(here.writer.textOf(key)!, this.word(key.startsWith('secret'), here)));
  }

  private retyped(shown: string, word: string) {
    if (this.luck.percent(80)) return `${shown} ${word}`;
    for (const gone of wordsOf(shown)) this.deleted.add(gone);
    return word;
  }

  /** Begins a passage after an entry, or finishes one as its editor does. */
  private async insert(here: Computer) {
    const draftAt = (id: string) => here.drafts.get(`text:after:${id}`, proseSchema);
    const entries = await here.entries();
    const { id, secret } = entries.find((each) => draftAt(each.id)) ?? this.luck.of(entries.slice(-3));
    const body = draftAt(id);
    if (!body) here.writer.draftAfter(id, asProse(this.word(secret, here)));
    else if (await here.writer.add(body, { after: id, secret })) here.writer.draftAfter(id, undefined);
    await new Promise(setImmediate);
  }

  /** The log is swapped while the campaign is closed, and then more backups are made than are kept. */
  private async playOnUnawares(here: Computer) {
    await this.add(here);
    await here.close();
    this.sync(here);
    for (let backups = 0; backups < 8; backups++) {
      await this.reopen(here);
      await this.add(here);
    }
  }

  private save(here: Computer) {
    return here.writer.flush();
  }

  private async reopen(here: Computer) {
    const before = wordsInLog(here.log);
    await here.open();
    this.mustHave(wordsInLog(here.log), before, 'overwritten by a draft');
  }

  /** The other computer's log takes this one's place, in the middle of play. Not every tool keeps the loser. */
  private sync(here: Computer) {
    const there = this.computers.find((computer) => computer !== here)!;
    const copy = this.luck.of(COPIES).replace('#', String(++this.count));
    for (const computer of this.luck.percent(60) ? this.computers : []) {
      writeFileSync(join(computer.folder, copy), here.log);
      for (const word of wordsInLog(here.log)) this.owed.get(computer)!.add(word);
    }
    writeFileSync(here.file, there.log);
  }

  private async restore(here: Computer) {
    await here.close();
    await here.ask('backups:restore', { backup: this.luck.of(await here.ask('backups:list')).id });
    await this.reopen(here);
  }

  private async bring(here: Computer) {
    await this.reopen(here);
    const copy = this.luck.of(await here.ask('versions:list'))?.copy;
    if (!copy) return;
    const [ours, theirs] = [here.log, readFileSync(join(here.folder, copy))];
    await here.ask('versions:bring', { copy });
    this.mustHave(wordsInLog(here.log), [ours, theirs].flatMap(wordsInLog), 'not brought across');
    expect(await here.ask('versions:bring', { copy })).toEqual({ brought: 0, doubled: [] });
    expect(existsSync(join(here.folder, copy))).toBe(true);
    await this.reopen(here);
  }
}

test.each(SEEDS)(
  'two computers, with drafts, restores and swapped files, lose no word (seed %i)',
  async (seed) => {
    const computers = await Computer.pair('gm');
    const evenings = new Evenings(new Luck(seed), computers);
    for (let step = 0; step < STEPS; step++) await evenings.step();
    for (const computer of computers) {
      expect(evenings.owed.get(computer)!.size).toBeGreaterThan(10);
      await evenings.mustAllBeReachable(computer);
    }
  },
);
