import { commandSchema, type Command } from '@shared/commands';
import { parse } from '@shared/fields';
import type { PlayStyle } from '@shared/games';
import type { MapCommand, Stroke } from '@shared/maps/commands';
import type { MysteryCommand } from '@shared/mysteries';
import type { NotebookCommand } from '@shared/notebook';
import type { Prose } from '@shared/prose';
import type { SubjectCommand, SubjectCommandOf } from '@shared/subjects';
import type { CampaignView } from '@shared/views';
import { scriptedChance, type Script } from '../../engine/chance/scripted';
import type { SeatSession } from '../session';
import { proseFrom } from './markup';

export interface Sample<GameCommand = never, GameView = never> {
  name: string;
  style: PlayStyle;
  tell(story: Story<GameCommand, GameView>): void;
}

/** Plays a sample through the real engine. Its cards and dice are scripted, so that the prose fits them. */
export class Story<GameCommand, GameView> {
  constructor(private readonly session: SeatSession) {}

  get view(): CampaignView<GameView> {
    return this.session.view() as CampaignView<GameView>;
  }

  /** Names the scene in progress, and sums it up. */
  title(text: string, details: { summary: string; date: string; sessionName?: string }): void {
    const scene = this.session.history.journal.all().findLast((entry) => entry.kind === 'scene');
    if (!scene) return;
    this.session.editor.write(scene.id, text);
    this.session.reviser.revise(this.nextId(), [{ type: 'describe', entry: scene.id, ...details }]);
  }

  /** Adds a table with a row for each face of one die, and rolls `face` on it. */
  rollOn(name: string, rows: string[], face: number): void {
    const contents = {
      dice: { count: 1, sides: rows.length, plus: 0, digits: false },
      rows: rows.map((text, index) => ({ low: index + 1, high: index + 1, text })),
    };
    this.do({ type: 'add-table', name, contents });
    this.do({ type: 'roll-table', table: this.view.tables.at(-1)?.id ?? '' }, { dice: [face] });
  }

  /** Its candidates are the subjects called `suspects`, and then one that is only words. Gives its id. */
  seal(question: string, suspects: string[], other: string): string {
    const candidates = [...suspects.map((name) => ({ subject: this.idOf(name) })), { name: other }];
    this.solve({ type: 'seal', question, candidates });
    return this.view.oracle.mysteries.at(-1)?.id ?? '';
  }

  /** A die in the script picks among the candidates that are left. */
  solve(command: MysteryCommand, script?: Script): void {
    this.do({ type: 'oracle', command: { type: 'mystery', command } }, script);
  }

  /** In the markup that `proseFrom` reads. */
  write(text: string): void {
    this.session.editor.addProse(this.nextId(), this.prose(text));
  }

  /** Writes under the last result. */
  interpret(text: string): void {
    const result = this.session.history.journal.all().findLast((entry) => entry.kind === 'result');
    if (result) this.session.editor.write(result.id, this.prose(text));
  }

  idOf(name: string): string {
    const found = [...this.session.history.nameIndex.open].find(([, each]) => each === name);
    if (!found) throw new Error(`Nothing in the sample is called ${name}.`);
    return found[0];
  }

  notebook(command: NotebookCommand, script?: Script): void {
    this.do({ type: 'notebook', command }, script);
  }

  /** Begins a map on parchment, which goes in the newest pin of the map that it is `inside`. Gives its id. */
  draw(name: string, strokes: Stroke[], inside?: string): string {
    const { maps } = this.session.history.timeline.state.atlas;
    this.mark({ type: 'add-map', name, pin: maps.find(({ id }) => id === inside)?.pins.at(-1)?.id });
    const map = this.session.history.timeline.state.atlas.maps.at(-1)?.id ?? '';
    this.mark({ type: 'ink', map, strokes });
    return map;
  }

  pin(map: string, name: string, x: number, y: number): void {
    this.mark({ type: 'add-pin', map, subject: this.idOf(name), x, y });
  }

  movePin(map: string, name: string, x: number, y: number): void {
    const pins = this.session.history.timeline.state.atlas.maps.flatMap((each) => each.pins);
    const pin = pins.find(({ subject }) => subject === this.idOf(name))?.id ?? '';
    this.mark({ type: 'change-pin', map, pin, to: { x, y } });
  }

  letter(map: string, label: string, x: number, y: number): void {
    this.mark({ type: 'add-pin', map, label, lettering: true, x, y });
  }

  travel(map: string, ...stops: [x: number, y: number][]): void {
    for (const [x, y] of stops) this.mark({ type: 'move-party', map, x, y });
  }

  mark(command: MapCommand): void {
    this.do({ type: 'map', command });
  }

  describe(name: string, particulars: Omit<SubjectCommandOf<'describe'>, 'type' | 'subject'>): void {
    this.world({ type: 'describe', subject: this.idOf(name), ...particulars });
  }

  tie(from: string, label: string, to: string): void {
    this.world({ type: 'tie', from: this.idOf(from), to: this.idOf(to), label });
  }

  world(command: SubjectCommand): void {
    this.do({ type: 'subject', command });
  }

  note(key: string, text: string): void {
    this.session.editor.write(key, text);
  }

  do(command: Command, script: Script = {}): void {
    const move = { id: this.nextId(), expect: this.session.history.knownTo(this.session.seat).revision };
    const chance = scriptedChance(script);
    this.session.command(move, parse(commandSchema, command), chance);
    if (chance.unused() > 0) throw new Error(`${JSON.stringify(command)} left cards or dice in its script.`);
  }

  play(command: GameCommand, script?: Script): void {
    this.do({ type: 'game', command }, script);
  }

  private prose(text: string): Prose {
    return proseFrom(text, this.session.history.nameIndex.open);
  }

  private nextId(): string {
    return `sample-${this.session.history.seq + 1}`;
  }
}
