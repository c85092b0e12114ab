import { refuse } from '@shared/outcome';
import type { VersionReplies } from '@shared/versions';
import { ONLY_LOOKING } from '../../engine/campaign/seats';
import { conflictsIn, readCopy, settleCopy } from '../../saves/conflicted-copies';
import type { SeatSession } from '../session';
import { bringWriting } from '../versions/bring';
import { compare } from '../versions/compare';
import { partingOf } from '../versions/parting';
import type { Workspace } from '../workspace';
import type { Handlers } from './gateway';

/** The other versions of the open campaign, which a sync tool has left in its folder. */
export function versionHandlers(
  workspace: Workspace,
  mustBeGm: (campaign: string) => void,
): Pick<Handlers, keyof VersionReplies> {
  function sessionIn(campaign: string): SeatSession {
    const session = workspace.session(campaign);
    // Then the copy may be this very version, and the other one is in the log's place.
    session.host.mustBeInPlace();
    mustBeGm(campaign);
    if (session.seat.role === 'onlooker') refuse('onlooker', ONLY_LOOKING);
    return session;
  }

  return {
    'versions:list': ({ campaign }) => conflictsIn(sessionIn(campaign).host.folder),
    'versions:compare': ({ campaign, copy }) => {
      const { host } = sessionIn(campaign);
      return compare(partingOf(host, readCopy(host.folder, copy)));
    },
    'versions:branch': ({ campaign, copy }) => {
      const other = readCopy(sessionIn(campaign).host.folder, copy);
      const branch = workspace.library.copy(other, 'other version');
      settleCopy(other);
      return { campaign: branch };
    },
    'versions:bring': async ({ campaign, copy }) => {
      await workspace.backups.backUpNow(campaign, sessionIn(campaign).host, 'bring');
      // Asked again, as the campaign may have been closed or the seat changed meanwhile.
      const session = sessionIn(campaign);
      const other = readCopy(session.host.folder, copy);
      const brought = bringWriting(session, partingOf(session.host, other));
      settleCopy(other);
      return brought;
    },
    'versions:settle': ({ campaign, copy }) => settleCopy(readCopy(sessionIn(campaign).host.folder, copy)),
  };
}
