import { existsSync, readFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { randomUUID } from 'node:crypto';
import type { AdventureReplies } from '@shared/adventure/channels';
import { ADVENTURE_LIMITS, type Adventure } from '@shared/adventure/model';
import type { StatisticHelp } from '@shared/adventure/views';
import { nameField, parse } from '@shared/fields';
import { refuse } from '@shared/outcome';
import type { Reply } from '@shared/views';
import { mustBeWarned, mustPrepare, runsAdventure } from '../../engine/campaign/adventure/access';
import { adviceOn, flawsIn } from '../../engine/campaign/adventure/flaws';
import { preparedIn } from '../../engine/campaign/adventure/revealing';
import { mustHold } from '../../engine/campaign/seats';
import { stateFor } from '../../engine/campaign/view';
import { RULES } from '../../engine/games';
import { fileNameFor } from '../../exports/file-names';
import { createCampaign, withHost } from '../host';
import { SeatSession, type Move } from '../session';
import { onDisk, readAtMost, writeAtOnce } from '../../saves/disk';
import { addPicture, PICTURES } from '../../saves/pictures';
import type { Workspace } from '../workspace';
import type { Handlers } from './gateway';
import type { Shell } from './handlers';
import type { SeatChannel } from './seat-handlers';

const files = (): Promise<typeof import('../../imports/adventures/files')> =>
  import('../../imports/adventures/files');

const ADVENTURE_FILE = { name: 'Adventure', extensions: ['md', 'markdown', 'txt'] };
const CHARACTER_FILE = { name: 'Wheelhouse character', extensions: ['json'] };

const load = (session: SeatSession, move: Move, adventure: Adventure): Reply =>
  session.command(move, { type: 'adventure', command: { type: 'load', adventure } });

const helpFor = ({ fields }: { fields: StatisticHelp[] }): StatisticHelp[] =>
  fields.map(({ label, example }) => ({ label, example }));

/** An imported adventure goes from its file into the log, and never through the window, which may be a player's. */
export function adventureHandlers(
  workspace: Workspace,
  shell: Shell,
): Pick<Handlers, Exclude<keyof AdventureReplies, SeatChannel>> {
  async function save(
    name: string,
    filter: typeof ADVENTURE_FILE,
    text: string,
  ): Promise<{ path: string } | null> {
    const chosen = await shell.chooseSavePath(name, filter);
    if (!chosen) return null;
    const path = extname(chosen) ? chosen : chosen + extname(name);
    // The system's dialog asks before replacing a file, but only the one that it names.
    if (path !== chosen && existsSync(path))
      refuse('exists', `There is already a file called ${basename(path)} there.`);
    onDisk('save the file', () => writeAtOnce(path, text));
    return { path };
  }

  return {
    'adventure:new-campaign': async ({ game, style, name }) => {
      const adventure = (await files()).starterFor(game);
      const about = { game, style, name: parse(nameField('A campaign'), name?.trim() || adventure.title) };
      const campaign = workspace.library.add((folder) => {
        createCampaign(folder, about);
        withHost(folder, (host) => load(new SeatSession(host), { id: randomUUID(), expect: 0 }, adventure));
      });
      return { campaign };
    },
    'adventure:starter': async ({ campaign, ...move }) => {
      const { starterFor } = await files();
      const open = workspace.session(campaign);
      return load(open, move, starterFor(open.history.header.game));
    },
    'adventure:import': async ({ campaign, ...move }) => {
      const { history, seat } = workspace.session(campaign);
      mustPrepare(history.timeline.state, seat);
      const path = await shell.chooseOpenPath(ADVENTURE_FILE);
      if (!path) return null;
      const { readAdventure, TOO_LARGE } = await files();
      const reading = readAdventure(readAtMost(path, ADVENTURE_LIMITS.bytes, TOO_LARGE), {
        spoilers: runsAdventure(history.timeline.state, seat),
      });
      const { adventure, mistakes } = reading;
      return {
        file: basename(path),
        mistakes,
        notes: reading.adventure ? reading.notes : [],
        reply: adventure && load(workspace.session(campaign), move, adventure),
      };
    },
    'adventure:export': async ({ campaign, warned }) => {
      const { history, seat } = workspace.session(campaign);
      mustBeWarned(history.timeline.state, seat, warned);
      const { text } = preparedIn(history.timeline.state);
      return save(`${fileNameFor(text.title)}.md`, ADVENTURE_FILE, (await files()).writeAdventure(text));
    },
    'adventure:read': ({ campaign, warned }) => {
      const { history, seat } = workspace.session(campaign);
      mustBeWarned(history.timeline.state, seat, warned);
      const { character, item, scene } = history.game.statBlocks;
      return {
        adventure: history.timeline.state.adventure?.text ?? null,
        statistics: { character: helpFor(character), item: helpFor(item), scene: helpFor(scene) },
      };
    },
    'adventure:check': async ({ adventure }) => ({
      flaws: [
        ...flawsIn(adventure, adventure.game && RULES[adventure.game]),
        ...(await files()).flawsInSize(adventure),
      ],
      advice: adviceOn(adventure),
    }),

    'character:import': async ({ campaign }) => {
      const { readOnly, folder, history } = workspace.session(campaign).host;
      if (readOnly) refuse('read-only', readOnly);
      const path = await shell.chooseOpenPath(CHARACTER_FILE);
      if (!path) return null;
      const { CHARACTER_BYTES, CHARACTER_TOO_LARGE, mustBeFor, readCharacter } = await files();
      const file = readCharacter(readAtMost(path, CHARACTER_BYTES, CHARACTER_TOO_LARGE));
      mustBeFor(history.header.game, file);
      const portrait = file.portrait && addPicture(folder, file.portrait);
      return { type: 'import-character', sheet: file.character, notes: file.notes, portrait };
    },
    'character:export': async ({ campaign, character: id }) => {
      const { history, seat, host, journal } = workspace.session(campaign);
      const { game, timeline } = history;
      const state = stateFor(game, timeline.state, seat).game;
      const member =
        game.cast(state).find((each) => each.id === id) ??
        refuse('gone', 'That character is no longer in the game.');
      mustHold(seat, member);
      const { packed, portrait } = game.characterFile.pack(state, id);
      const notes = game.characterFile.notes.map((topic) => [topic, journal.storedAt(`note:${id}:${topic}`)]);
      const picture = portrait && join(host.folder, PICTURES, portrait);
      const text = (await files()).writeCharacter({
        game: history.header.game,
        character: packed,
        notes: Object.fromEntries(notes.filter(([, note]) => note)) as Record<string, string>,
        portrait:
          picture && existsSync(picture) ? onDisk('read the portrait', () => readFileSync(picture)) : null,
      });
      return save(`${fileNameFor(member.name)}.character.json`, CHARACTER_FILE, text);
    },
  };
}
