import { commandSchema, type Command } from '@shared/commands';
import { parse } from '@shared/fields';
import type { PlayStyle } from '@shared/games';
import type { CampaignView } from '@shared/views';
import { scriptedChance, type Script } from '../engine/chance/scripted';
import type { Campaign } from '../saves/campaign';

export interface Sample<GameCommand = never, GameView = never> {
  name: string;
  style: PlayStyle;
  tell(story: Story<GameCommand, GameView>): void;
}

/** Plays a sample through the real engine. Its cards and dice are scripted, so that the prose fits them. */
export class Story<GameCommand, GameView> {
  constructor(private readonly campaign: Campaign) {}

  get view(): CampaignView<GameView> {
    return this.campaign.view() as CampaignView<GameView>;
  }

  /** Names the scene in progress. */
  title(text: string): void {
    const scene = this.campaign.history.journal.all().findLast((entry) => entry.kind === 'scene');
    if (scene) this.campaign.write(scene.id, text);
  }

  write(text: string): void {
    this.campaign.addProse(this.nextId(), text);
  }

  note(key: string, text: string): void {
    this.campaign.write(key, text);
  }

  do(command: Command, script: Script = {}): void {
    const move = { id: this.nextId(), expect: this.campaign.history.revision };
    const chance = scriptedChance(script);
    this.campaign.command(move, parse(commandSchema, command), chance);
    if (chance.unused() > 0) throw new Error(`${JSON.stringify(command)} left cards or dice in its script.`);
  }

  play(command: GameCommand, script?: Script): void {
    this.do({ type: 'game', command }, script);
  }

  private nextId(): string {
    return `sample-${this.campaign.history.seq + 1}`;
  }
}
