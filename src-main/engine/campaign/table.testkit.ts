import { expect } from 'vitest';
import { cardCode } from '@shared/card-names';
import { CARD_IDS, type Card } from '@shared/cards';
import { commandSchema, type Command } from '@shared/commands';
import type { Entered } from '@shared/entering';
import { parse } from '@shared/fields';
import type { GameId, PlayStyle } from '@shared/games';
import { plainText, type Result } from '@shared/journal';
import { attempt, unwrap, type Outcome, type Refusal } from '@shared/outcome';
import type { SeatView } from '@shared/views';
import { scriptedChance, type Script } from '../chance/scripted';
import { seededChance, streamsFrom } from '../chance/seeded';
import { decide, preview, type Decision } from './decide';
import type { Game } from './game';
import { seatOf } from './seats';
import type { CampaignState } from './state';
import { Timeline, type Beginning, type Step } from './timeline';
import { viewFor } from './view';

export function testStreams(seed: number) {
  let word = seed;
  const next = () => {
    word = (word + 0x9e3779b9) | 0;
    const mixed = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
    return Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
  };
  return streamsFrom(Array.from({ length: 8 }, next));
}

/** Cards in the notation that scripts use: "1Per M7r". */
export const codes = (cards: readonly Card[]) =>
  cards.map(({ id, orientation }) => cardCode({ id, orientation })).join(' ');

/** A campaign with no files, for playing worked examples. A command without a script uses the seed. */
export class TestTable<State, GameCommand, View, Query, Answer> {
  seat = 'host';
  private readonly rules: Game;
  private readonly beginning: Beginning;
  private readonly timeline: Timeline;
  private readonly steps: Step[] = [];
  private readonly recall = (seq: number) => this.steps.find((step) => step.seq === seq)!;
  private seq = 0;

  constructor(
    id: GameId,
    game: Game<State, unknown, unknown, View, unknown, Answer>,
    { seed = 1, style = 'solo' as PlayStyle } = {},
  ) {
    this.rules = game;
    this.beginning = { game: id, style, streams: testStreams(seed) };
    this.timeline = new Timeline(game, this.beginning, this.recall);
  }

  get state() {
    return this.timeline.state as CampaignState<State>;
  }

  get view() {
    return viewFor(this.rules, this.state, this.sitting) as SeatView<View>;
  }

  /** Every standing result, with its amendments, as plain lines under its title. */
  get journal(): string[][] {
    const entries = new Map<string, string[]>();
    const lines = (part: Pick<Result, 'lines'>) => (part.lines ?? []).map((line) => plainText(line.text));
    for (const event of this.steps.flatMap((step) => step.events)) {
      if (event.type === 'recorded')
        entries.set(event.entry, [plainText(event.result.title), ...lines(event.result)]);
      if (event.type === 'amended') entries.get(event.entry)!.push(...lines(event.addition));
    }
    return [...entries.values()];
  }

  /** A campaign command, which may be refused. */
  attempt(command: Command, script?: Script, entered: Entered = []): Outcome<Decision> {
    const seeded = seededChance(this.timeline.streams);
    const scripted = script && scriptedChance(script);
    const circumstances = {
      chance: scripted ?? seeded,
      seat: this.sitting,
      serial: `${this.seq + 1}`,
      entered,
      glimpses: this.timeline.glimpses,
    };
    const decision = attempt(() =>
      unwrap(decide(this.rules, this.state, parse(commandSchema, command), circumstances)),
    );
    if (!decision.ok) return decision;
    expect(scripted?.unused() ?? 0, 'cards and dice left in the script').toBe(0);
    const step = { seq: ++this.seq, ...decision.value, streams: seeded.streams() };
    this.timeline.play(step);
    this.steps.push(step);
    return decision;
  }

  /** A campaign command, which must be accepted. */
  do(command: Command, script?: Script): Decision {
    return unwrap(this.attempt(command, script));
  }

  /** A game command, which must be accepted. */
  play(command: GameCommand, script?: Script): Decision {
    return this.do({ type: 'game', command }, script);
  }

  /** A game command, which must be refused and change nothing. */
  refused(command: GameCommand, script?: Script): Refusal {
    const before = structuredClone(this.state);
    const decision = this.attempt({ type: 'game', command }, script);
    if (decision.ok) throw new Error(`Accepted: ${JSON.stringify(command)}`);
    expect(this.state).toEqual(before);
    return decision.refusal;
  }

  preview(command: GameCommand) {
    return preview(
      this.rules,
      this.state,
      { type: 'game', command },
      { seat: this.sitting, serial: `${this.seq + 1}` },
    );
  }

  query(query: Query): Answer {
    return this.rules.answer(this.state, parse(this.rules.queries, query), this.sitting) as Answer;
  }

  undo() {
    this.timeline.undo();
    this.steps.pop();
  }

  expectWholeDeck() {
    const { pile, places } = this.state.deck;
    const all = [...pile, ...Object.values(places).flatMap((cards) => cards.map((card) => card.id))];
    expect(all.toSorted().join()).toBe(CARD_IDS.toSorted().join());
  }

  expectReplayToMatch() {
    const replay = new Timeline(this.rules, this.beginning, this.recall);
    for (const step of this.steps) replay.play(JSON.parse(JSON.stringify(step)));
    expect(replay.state).toEqual(this.state);
    // Nothing is remembered about the replay's characters, so this finds a view that has gone stale.
    expect(viewFor(this.rules, replay.state, this.sitting)).toEqual(this.view);
  }

  private get sitting() {
    return seatOf(this.rules, this.state, this.seat);
  }
}
