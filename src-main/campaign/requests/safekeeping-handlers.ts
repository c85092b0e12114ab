import { existsSync } from 'node:fs';
import { ARCHIVE_EXTENSION } from '@shared/archive';
import { refuse } from '@shared/outcome';
import { FOR_THE_GM, type News, type SafekeepingReplies } from '@shared/safekeeping';
import { HOST } from '@shared/seats';
import { fileNameFor } from '../../exports/file-names';
import { branch } from '../library/branch';
import type { CampaignHost } from '../host';
import { summarise } from '../library/summary';
import type { Workspace } from '../workspace';
import { errorLog } from '../error-log';
import type { Handlers } from './gateway';
import type { Shell } from './handlers';
import { versionHandlers } from './version-handlers';

const NAME = 'Wheelhouse archive';
const SUFFIX = `.${ARCHIVE_EXTENSION}`;

interface Reports {
  news(): News[];
  copyDiagnostics(): Promise<void>;
}

export function safekeepingHandlers(
  workspace: Workspace,
  shell: Pick<Shell, 'chooseOpenPath' | 'chooseSavePath'>,
  reports: Reports,
): Pick<Handlers, keyof SafekeepingReplies> {
  const { library, backups } = workspace;
  const ifOpen = (id: string): CampaignHost | undefined => workspace.ifOpen(id)?.host;

  /** Going out to the library does not make a player the GM. A campaign that cannot be opened has no seat to take. */
  function mustBeGm(id: string): void {
    const open = workspace.ifOpen(id);
    if ((open?.seat.id ?? workspace.leftFrom.get(id) ?? HOST) === HOST) return;
    if (open) {
      if (open.history.timeline.state.style === 'gm') refuse('gm-only', FOR_THE_GM);
    } else if (!library.isMissing(id)) {
      const summary = summarise(library.folderOf(id));
      if (summary.readable && summary.style === 'gm')
        refuse('gm-only', `${FOR_THE_GM} Open the campaign and change seats first.`);
    }
  }

  return {
    'backups:list': ({ campaign }) => {
      mustBeGm(campaign);
      return backups.inTurn(() => library.backupsOf(campaign).list());
    },
    'backups:take': ({ campaign }) => backups.backUpNow(campaign, ifOpen(campaign)),
    'backups:restore': ({ campaign, backup }) => {
      mustBeGm(campaign);
      if (ifOpen(campaign)) refuse('still-open', 'Close the campaign before restoring a backup of it.');
      return backups.restore(campaign, backup);
    },
    'backups:copy': ({ campaign, backup }) => {
      mustBeGm(campaign);
      return backups.inTurn(async () => ({
        campaign: library.copy(await library.backupsOf(campaign).read(backup), 'backup'),
      }));
    },

    'archive:save': async ({ campaign }) => {
      mustBeGm(campaign);
      const name = ifOpen(campaign)?.history.name ?? summarise(library.folderOf(campaign)).name;
      const filter = { name: NAME, extensions: [ARCHIVE_EXTENSION] };
      const chosen = await shell.chooseSavePath(fileNameFor(name) + SUFFIX, filter);
      if (!chosen) return null;
      const path = chosen.toLowerCase().endsWith(SUFFIX) ? chosen : chosen + SUFFIX;
      // The system's dialog asks before replacing a file, but only the one that it names.
      if (path !== chosen && existsSync(path)) refuse('exists', `${path} is already there.`);
      const contents = workspace.contentsOf(campaign);
      await backups.inTurn(async () => (await import('../../saves/archive')).writeArchive(contents, path));
      return { path };
    },
    'archive:import': async () => {
      const path = await shell.chooseOpenPath({
        name: NAME,
        extensions: [ARCHIVE_EXTENSION, 'zip', 'jsonl'],
      });
      return path ? workspace.importArchive(path) : null;
    },

    'campaign:branch': ({ campaign, scene, name }) => {
      mustBeGm(campaign);
      return { campaign: branch(library, workspace.session(campaign).host, scene, name) };
    },
    ...versionHandlers(workspace, mustBeGm),

    'window:news': () => reports.news(),
    'window:error': (error) => errorLog.note('window', error),
    'window:copy-diagnostics': () => reports.copyDiagnostics(),
  };
}
