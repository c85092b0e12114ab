import { randomUUID } from 'node:crypto';
import { commandSchema, type Command } from '@shared/commands';
import { parse } from '@shared/fields';
import type { GameId } from '@shared/games';
import { aboutKey, canBeSettled, type CastMember } from '@shared/notebook';
import { attempt } from '@shared/outcome';
import type { CampaignView } from '@shared/views';
import { seededChance, streamsFrom } from '../../src-main/engine/chance/seeded';
import { Luck } from '../../src-main/faults/luck.testkit';
import { CampaignHost, createCampaign } from '../../src-main/campaign/host';
import { SeatSession } from '../../src-main/campaign/session';
import { MOVES, type Moves } from './moves';
import { nameFrom, passageFrom, wordsFrom } from './words';

const SCENE = 25;
const SESSION = 4 * SCENE;
const OPEN_THREADS = 6;
/** One stranger in this many stays in the cast for good. */
const STAYS = 10;

/** Nobody is looking while a chronicle is written, so no view is built. */
class Unwatched extends SeatSession {
  override view(): CampaignView {
    return {} as CampaignView;
  }
}

/** Plays a long solo campaign through the real engine, the same every time. */
export class Chronicle {
  private readonly luck = new Luck(1);
  private readonly chance = seededChance(streamsFrom([1, 2, 3, 4, 5, 6, 7, 8]));
  private readonly campaign: SeatSession;
  private readonly moves: Moves;
  private readonly hero: string;
  private scenes = 0;

  constructor(game: GameId, name: string, folder: string) {
    createCampaign(folder, { name, game, style: 'solo' });
    this.campaign = new Unwatched(new CampaignHost(folder));
    this.moves = MOVES[game];
    this.play(this.moves.hero);
    this.hero = this.cast[0]?.id ?? '';
  }

  close(): void {
    this.campaign.host.close();
  }

  act(purpose: string): void {
    this.play(this.moves.action(this.hero, purpose));
  }

  tell(entries: number): void {
    const { journal } = this.campaign.history;
    while (journal.length < entries) {
      if (journal.length >= (this.scenes + 1) * SCENE) this.nextScene();
      else this.nextEntry();
    }
    // Every size ends on the same kind of table and page, so that only what lies behind them differs.
    this.do({ type: 'end-scene' });
    for (let count = 0; count < 40; count++) this.nextEntry(new Luck(count));
  }

  private nextEntry(luck = this.luck): void {
    const roll = luck.between(1, 100);
    const { topics } = this.campaign.history.timeline.state.notebook;
    const passage = passageFrom(luck, this.luck.of([...this.cast.slice(0, 1), ...topics.slice(-20)]));
    if (roll <= 48) {
      const [added] = this.campaign.editor.addProse(randomUUID(), passage).changed;
      if (added && luck.percent(10)) this.campaign.editor.write(added.id, [...passage, ...passage.slice(-1)]);
    } else if (roll <= 72) {
      const entry = this.do({ type: 'ask', question: `Is ${wordsFrom(luck, 6)}?`, kind: 'yes-no' });
      if (entry && luck.percent(30)) this.campaign.editor.write(entry, wordsFrom(luck, 20));
    } else if (roll <= 95) this.act(wordsFrom(luck, 4));
    else if (roll <= 98) this.do({ type: 'spread', subject: nameFrom(luck), kind: 'story' });
    else {
      this.do({ type: 'draw' });
      this.campaign.undoOrRedo(this.move, 'undo');
    }
  }

  private nextScene(): void {
    const { luck, campaign } = this;
    const endsSession = ++this.scenes % (SESSION / SCENE) === 0;
    if (endsSession) this.play(this.moves.recover(this.hero));
    const heading = this.do({ type: endsSession ? 'end-session' : 'end-scene' });
    if (heading) campaign.editor.write(heading, wordsFrom(luck, 4));
    if (!endsSession) return;

    const session = this.scenes / (SESSION / SCENE);
    const kind = luck.of(['thread', 'thread', 'goal', 'place', 'item', 'feature'] as const);
    this.do({ type: 'notebook', command: { type: 'add-topic', kind, name: `${nameFrom(luck)} ${session}` } });
    const { topics } = campaign.history.timeline.state.notebook;
    campaign.editor.write(aboutKey(topics.at(-1)?.id ?? ''), wordsFrom(luck, 30));
    const open = topics.filter((topic) => canBeSettled(topic.kind) && topic.status === 'open');
    for (const { id } of open.slice(0, -OPEN_THREADS))
      this.do({ type: 'notebook', command: { type: 'settle-topic', topic: id, status: 'achieved' } });

    const last = this.cast.slice(1).at(-1);
    if (last && session % STAYS !== 0) this.play([{ type: 'remove-character', character: last.id }]);
    this.do({
      type: 'notebook',
      command: { type: 'introduce', name: `${nameFrom(luck)} ${nameFrom(luck)}` },
    });
  }

  private get cast(): CastMember[] {
    const { game, timeline } = this.campaign.history;
    return game.cast(timeline.state.game);
  }

  private get move(): { id: string; expect: number } {
    return { id: randomUUID(), expect: this.campaign.history.knownTo(this.campaign.seat).revision };
  }

  /** Gives the last entry that it wrote. */
  private do(command: Command): string | undefined {
    return this.campaign.command(this.move, parse(commandSchema, command), this.chance).journal.changed.at(-1)
      ?.id;
  }

  private play([first, ...rest]: object[]): void {
    this.do({ type: 'game', command: first });
    for (const command of rest) attempt(() => this.do({ type: 'game', command }));
  }
}
