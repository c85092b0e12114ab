import { tableIn } from '../engine/campaign/random-tables';
import { readMeanings } from '../imports/read-meanings';
import { readTable } from '../imports/read-table';
import type { Desk } from './desk';
import type { Handlers } from './gateway';

type ImportChannel = Extract<keyof Handlers, `import:${string}`>;

export function importHandlers(desk: Desk): Pick<Handlers, ImportChannel> {
  return {
    'import:read-table': ({ source, numbers }) => readTable(source, numbers),
    'import:read-meanings': ({ source }) => readMeanings(source),
    'import:kept-table': ({ campaign, table }) => {
      const { dice, rows } = tableIn(desk.campaign(campaign).history.timeline.state, table);
      return { dice, rows };
    },
    'import:kept-meanings': ({ campaign }) =>
      desk.campaign(campaign).history.timeline.state.meanings?.cards ?? {},
  };
}
