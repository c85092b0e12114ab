// Writes the frozen campaigns: each game's sample, then every kind of record, then whatever adds a type of event.
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GAME_IDS } from '@shared/games';
import { attempt } from '@shared/outcome';
import { writeArchive } from '../saves/archive';
import { FORMAT_VERSION } from '../saves/records';
import { beginAdventure } from './freezing/adventure.testkit';
import { RARE_RULES } from './freezing/games.testkit';
import { improvise } from './freezing/improvising.testkit';
import { fillShelf, leaveFiles, shelfReading, smallStarter } from './freezing/library.testkit';
import { markMaps } from './freezing/maps.testkit';
import { commands, Player } from './freezing/player.testkit';
import { playRarities } from './freezing/rarities.testkit';
import { changeWorld, layCards, loseSecretTarget, rollOnShelf } from './freezing/story.testkit';
import { showAndHide, writeEveryKind } from './freezing/writing.testkit';
import { readingOf } from './frozen.testkit';
import { CampaignHost } from './host';
import { writeSample } from './samples/write-sample';
import { SeatSession } from './session';

/** It ends on a real card, and with something left to redo. */
function end(player: Player) {
  const { campaign } = player;
  player.do({ type: 'end-scene' });
  if (campaign.history.game.rehand)
    player.do({ type: 'seating', command: { type: 'set-real', seat: null, what: 'hands', real: true } });
  player.do({ type: 'seating', command: { type: 'set-real', seat: null, what: 'cards', real: true } });
  const card = { id: campaign.history.timeline.state.deck.pile[0]!, orientation: 'night' as const };
  campaign.command({ ...player.move, entered: [{ card }] }, { type: 'draw' });
  player.do({ type: 'end-session' });
  for (const kind of ['undo', 'undo', 'redo'] as const) campaign.undoOrRedo(player.move, kind);
}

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
    player.do({ type: 'end-scene' });
    markMaps(player);
    playRarities(player, game);
    writeEveryKind(player);
    showAndHide(player);
    changeWorld(player);
    loseSecretTarget(player);
    layCards(player);
    RARE_RULES[game](player);
    campaign.shelf = shelf;
    rollOnShelf(player, [...shelf.favourites][0]!);
    const adventure = await smallStarter(game, campaign.host.folder);
    beginAdventure(player, adventure);
    improvise(player);
    attempt(() => beginAdventure(player, adventure));
    end(player);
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
