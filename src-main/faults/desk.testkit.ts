import type { Channel, Replies } from '@shared/channels';
import type { Outcome } from '@shared/outcome';
import { Desk } from '../desktop/desk';
import { CHANNELS, dispatch, type Handlers } from '../desktop/gateway';
import { makeHandlers, type Shell } from '../desktop/handlers';
import { safekeepingHandlers } from '../desktop/safekeeping-handlers';
import { Library } from '../saves/library';

/** All of main that runs without Electron, behind the real gateway. Every dialog is cancelled. */
export function deskIn(folder: string) {
  const desk = new Desk(new Library(folder));
  const shell = new Proxy({}, { get: () => async () => null }) as Shell;
  const reports = { news: () => [], copyDiagnostics: async () => {} };
  const handlers = { ...makeHandlers(desk, shell), ...safekeepingHandlers(desk, shell, reports) } as Handlers;
  const send = <C extends Channel>(channel: C, request: unknown) =>
    dispatch(handlers, channel, request, true) as Promise<Outcome<Replies[C]>>;
  return { desk, send, channels: CHANNELS.filter((channel) => channel in handlers) };
}
