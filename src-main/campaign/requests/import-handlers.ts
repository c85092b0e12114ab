import { tableIn } from '../../engine/campaign/random-tables';
import type { Workspace } from '../workspace';
import type { Handlers } from './gateway';

type ImportChannel = Extract<keyof Handlers, `import:${string}`>;

export function importHandlers(workspace: Workspace): Pick<Handlers, ImportChannel> {
  return {
    'import:read-table': async ({ source, numbers }) =>
      (await import('../../imports/read-table')).readTable(source, numbers),
    'import:read-meanings': async ({ source }) =>
      (await import('../../imports/read-meanings')).readMeanings(source),
    'import:kept-table': ({ campaign, table }) => {
      const { dice, rows } = tableIn(workspace.campaign(campaign).history.timeline.state, table);
      return { dice, rows };
    },
    'import:kept-meanings': ({ campaign }) =>
      workspace.campaign(campaign).history.timeline.state.meanings?.cards ?? {},
  };
}
