import { existsSync, readFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { randomUUID } from 'node:crypto';
import type { AdventureReplies } from '@shared/adventure/channels';
import type { Adventure } from '@shared/adventure/model';
import { STARTERS } from '@shared/adventure/starters';
import type { StatisticHelp } from '@shared/adventure/views';
import { nameField, parse } from '@shared/fields';
import { refuse } from '@shared/outcome';
import type { Reply } from '@shared/views';
import { mustBeWarned, mustPrepare, runsAdventure } from '../../engine/campaign/adventure/access';
import { adviceOn, flawsIn } from '../../engine/campaign/adventure/flaws';
import { textOf } from '../../engine/campaign/adventure/shelf';
import { mustHold } from '../../engine/campaign/seats';
import { stateFor } from '../../engine/campaign/view';
import { RULES } from '../../engine/games';
import { fileNameFor, withEnding } from '../../exports/file-names';
import { createCampaign, withHost } from '../host';
import { SeatSession, type Move } from '../session';
import { onDisk, readAtMost, writeAtOnce } from '../../saves/disk';
import { addPicture, PICTURES, readPicture } from '../../saves/pictures';
import type { Workspace } from '../workspace';
import type { Handlers } from './gateway';
import type { Shell } from './handlers';
import type { SeatChannel } from './seat-handlers';

const files = (): Promise<typeof import('../../imports/adventures/files')> =>
  import('../../imports/adventures/files');

const pictures = (): Promise<typeof import('../../imports/adventures/pictures')> =>
  import('../../imports/adventures/pictures');

const MARKDOWN = { name: 'Adventure', extensions: ['md', 'markdown', 'txt'] };
const PACK = { name: 'Adventure with pictures', extensions: ['zip'] };
const ADVENTURE_FILE = { ...MARKDOWN, extensions: [...MARKDOWN.extensions, ...PACK.extensions] };
const CHARACTER_FILE = { name: 'Wheelhouse character', extensions: ['json'] };

const load = (session: SeatSession, move: Move, adventure: Adventure, shelve?: boolean): Reply =>
  session.command(move, { type: 'adventure', command: { type: 'load', adventure, shelve } });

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
    contents: string | Buffer,
  ): Promise<{ path: string } | null> {
    const chosen = await shell.chooseSavePath(name, filter);
    if (!chosen) return null;
    const path = withEnding(chosen, extname(name));
    // The system's dialog asks before replacing a file, but only the one that it names.
    if (path !== chosen && existsSync(path))
      refuse('exists', `There is already a file called ${basename(path)} there.`);
    onDisk('save the file', () => writeAtOnce(path, contents));
    return { path };
  }

  return {
    'adventure:new-campaign': async ({ game, style, name }) => {
      const { starterFor } = await files();
      const about = {
        game,
        style,
        name: parse(nameField('A campaign'), name?.trim() || STARTERS[game].title),
      };
      const campaign = await workspace.library.withDraft(async (folder, keep) => {
        onDisk('create the campaign', () => createCampaign(folder, about));
        const adventure = await starterFor(game, folder);
        withHost(folder, (host) => load(new SeatSession(host), { id: randomUUID(), expect: 0 }, adventure));
        return keep();
      });
      return { campaign };
    },
    'adventure:starter': async ({ campaign, ...move }) => {
      const { starterFor } = await files();
      const { history, seat, host } = workspace.session(campaign);
      mustPrepare(history.timeline.state, seat);
      host.mustBeWritable();
      const adventure = await starterFor(history.header.game, host.folder);
      return load(workspace.session(campaign), move, adventure);
    },
    'adventure:import': async ({ campaign, shelve, ...move }) => {
      const { history, seat, host } = workspace.session(campaign);
      mustPrepare(history.timeline.state, seat);
      host.mustBeWritable();
      const path = await shell.chooseOpenPath(ADVENTURE_FILE);
      if (!path) return null;
      const { openAdventureFile, readAdventure } = await files();
      const { text, pictureAt } = await openAdventureFile(path);
      const reading = readAdventure(text, {
        pictureAt,
        spoilers: runsAdventure(history.timeline.state, seat),
      });
      const file = basename(path);
      if (!reading.adventure) return { file, mistakes: reading.mistakes, notes: [], reply: null };
      const adventure =
        reading.pictures.size > 0
          ? await (await pictures()).withPictures(reading.adventure, reading.pictures, host.folder)
          : reading.adventure;
      const reply = load(workspace.session(campaign), move, adventure, shelve);
      return { file, mistakes: [], notes: reading.notes, reply };
    },
    'adventure:export': async ({ campaign, ...which }) => {
      const { history, seat, host } = workspace.session(campaign);
      const { state } = history.timeline;
      mustBeWarned(state, seat, which);
      const text =
        textOf(state, which.shelved) ?? refuse('no-adventure', 'This campaign has no such adventure.');
      const name = fileNameFor(text.title);
      return text.parts.some(({ picture }) => picture)
        ? save(
            `${name}.zip`,
            PACK,
            await (await import('../../imports/adventures/pack')).packAdventure(text, name, host.folder),
          )
        : save(`${name}.md`, MARKDOWN, (await files()).writeAdventure(text));
    },
    'adventure:read': ({ campaign, ...which }) => {
      const { history, seat } = workspace.session(campaign);
      mustBeWarned(history.timeline.state, seat, which);
      const { character, item, scene } = history.game.statBlocks;
      return {
        adventure: textOf(history.timeline.state, which.shelved) ?? null,
        statistics: { character: helpFor(character), item: helpFor(item), scene: helpFor(scene) },
      };
    },
    'adventure:cut-map': async ({ campaign, picture }) => {
      const { history, seat, host } = workspace.session(campaign);
      mustPrepare(history.timeline.state, seat);
      host.mustBeWritable();
      const { cutMap } = await pictures();
      return cutMap(await readPicture(host.folder, picture, 'the map'), host.folder);
    },
    'adventure:check': async ({ adventure }) => ({
      flaws: [
        ...flawsIn(adventure, adventure.game && RULES[adventure.game]),
        ...(await files()).flawsInSize(adventure),
      ],
      advice: adviceOn(adventure),
    }),

    'character:import': async ({ campaign }) => {
      const { host } = workspace.session(campaign);
      const { folder, history } = host;
      host.mustBeWritable();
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
