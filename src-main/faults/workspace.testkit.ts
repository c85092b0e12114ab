import type { Channel, Replies } from '@shared/channels';
import type { Outcome } from '@shared/outcome';
import type { News } from '@shared/safekeeping';
import { Workspace } from '../campaign/workspace';
import { CHANNELS, dispatch, type Handlers } from '../campaign/requests/gateway';
import { makeHandlers, type Shell } from '../campaign/requests/handlers';
import { safekeepingHandlers } from '../campaign/requests/safekeeping-handlers';
import { Library } from '../campaign/library/library';

/** All of main that runs without Electron, behind the real gateway. Every dialog is cancelled. */
export function workspaceIn(folder: string) {
  const news: News[] = [];
  const workspace = new Workspace(new Library(folder), (item) => news.push(item));
  const shell = new Proxy({}, { get: () => async () => null }) as Shell;
  const reports = { news: () => [], copyDiagnostics: async () => {} };
  const handlers = {
    ...makeHandlers(workspace, shell),
    ...safekeepingHandlers(workspace, shell, reports),
  } as Handlers;
  const send = <C extends Channel>(channel: C, request: unknown) =>
    dispatch(handlers, channel, request, true) as Promise<Outcome<Replies[C]>>;
  return { workspace, news, send, channels: CHANNELS.filter((channel) => channel in handlers) };
}
