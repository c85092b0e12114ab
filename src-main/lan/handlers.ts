import type { LanReplies } from '@shared/lan/channels';
import { refuse } from '@shared/outcome';
import type { Handlers } from '../campaign/requests/gateway';
import type { Workspace } from '../campaign/workspace';
import type { Gathering, Venue } from './gathering';

/** The laptop's requests. Until it invites phones, no server is loaded and nothing listens. */
export function lanHandlers(workspace: Workspace, venue: Venue): Pick<Handlers, keyof LanReplies> {
  let gathering: Gathering | null = null;
  let starting: Promise<unknown> = Promise.resolve();

  function stop(): void {
    if (!gathering) return;
    gathering.close();
    gathering = null;
    venue.signal('phones');
  }

  async function start(campaign: string): Promise<Gathering> {
    const { Gathering } = await import('./gathering');
    const laptop = workspace.session(campaign);
    laptop.host.mustBeWritable();
    if (gathering) return gathering;
    const begun = new Gathering(laptop, venue);
    await begun.listen();
    if (workspace.ifOpen(campaign) !== laptop) {
      begun.close();
      refuse('not-open', 'That campaign is not open.');
    }
    begun.laptopMoved();
    return (gathering = begun);
  }

  /** In turn, so that a stop is never overtaken by a start that was asked for before it. */
  function inTurn<T>(work: () => T | Promise<T>): Promise<T> {
    const done = starting.then(work);
    starting = done.catch(() => undefined);
    return done;
  }

  workspace.watch((laptop) => (laptop === gathering?.laptop ? gathering.laptopMoved() : stop()));

  return {
    'lan:invite': ({ campaign }) =>
      inTurn(async () => {
        const started = await start(campaign);
        started.list.invite();
        return started.status;
      }),
    'lan:end-invitation': () => inTurn(() => gathering?.list.endInvitation()),
    'lan:status': () => gathering?.status ?? null,
    'lan:admit': ({ guest }) => (gathering ?? refuse('gone', 'Phones have been stopped.')).list.admit(guest),
    'lan:dismiss': ({ guest }) => gathering?.list.dismiss(guest),
    'lan:stop': () => inTurn(stop),
    'lan:catch-up': ({ campaign }) => (workspace.ifOpen(campaign) && gathering?.catchUp()) ?? null,
  };
}
