// Gives a campaign its commands with seeded luck, and keeps count of the kinds that have been played.
import { commandSchema } from '@shared/commands';
import { scriptedChance, type Script } from '../../engine/chance/scripted';
import { Luck } from '../../faults/luck.testkit';
import { addPicture } from '../../saves/pictures';
import { SeatSession } from '../session';
import { kindOf, kindsIn, kindsOfEvent } from './kinds.testkit';

const PIXEL = Buffer.from('UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==', 'base64');

export const chanceFrom = (seed: number) => new Luck(seed).chance;

/** A log holds only their events, so they are listed with what is expected. The sample's count too. */
export const commands = new Set<string>();
const { command: obey } = SeatSession.prototype;
SeatSession.prototype.command = function (move, command, chance) {
  const reply = obey.call(this, move, command, chance);
  commands.add(kindOf(command));
  return reply;
};

export class Player {
  readonly types = new Set<string>();
  readonly picture: string;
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
}
