import { commandSchema, type Command } from '@shared/commands';
import { attempt } from '@shared/outcome';
import { decide } from '../../engine/campaign/decide';
import { Improviser } from '../../faults/improviser.testkit';
import { Luck } from '../../faults/luck.testkit';
import { everyCommand, kindOf } from './kinds.testkit';
import { chanceFrom, commands, type Player } from './player.testkit';

const ROUNDS = 150;
/** While one of the game's commands has still not been played. */
const MOST_ROUNDS = 450;

/** After that, every draw would wait for a real card. */
const asksTheTable = (command: Command) => command.type === 'seating' && command.command.type === 'set-real';

/** Tries every command many times, and plays those that are new in themselves or in what they bring about. */
export function improvise(player: Player) {
  const { campaign } = player;
  const { game, timeline, counters } = campaign.history;
  const improviser = new Improviser(new Luck(1), game);
  improviser.given.picture = () => player.picture;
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
        serial: counters.serial(false, ''),
      };
      const tried = command && decide(game, timeline.state, command, circumstances);
      if (!tried?.ok || asksTheTable(command!)) continue;
      const times = played.get(make) ?? 0;
      const novel =
        !commands.has(kindOf(command)) ||
        tried.value.events.some((event) => !player.types.has(kindOf(event)));
      if (!novel && times > round / 50) continue;
      played.set(make, times + 1);
      // The rules do not see the journal, so only the session can refuse to show an entry that is not there.
      attempt(() => player.do(command, seed));
      improviser.study(campaign.view());
    }
  }
}
