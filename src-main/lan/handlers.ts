import type { LanReplies } from '@shared/lan/channels';
import { refuse } from '@shared/outcome';
import { Queue } from '@shared/queue';
import type { Handlers } from '../campaign/requests/gateway';
import type { Workspace } from '../campaign/workspace';
import type { LanOptions, LanService } from './lan-service';

/** The laptop's requests. Until it invites phones, no server is loaded and nothing listens. */
export function lanHandlers(workspace: Workspace, options: LanOptions): Pick<Handlers, keyof LanReplies> {
  let service: LanService | null = null;
  // A stop must not be overtaken by a start that was asked for before it.
  const queue = new Queue();

  function stop(forGood: boolean): void {
    if (!service) return;
    service.close(forGood);
    service = null;
    options.signal('phones');
  }

  async function start(campaign: string): Promise<LanService> {
    const { LanService } = await import('./lan-service');
    const laptop = workspace.session(campaign);
    laptop.host.mustBeWritable();
    if (service) return service;
    const begun = new LanService(laptop, options);
    await begun.listen();
    if (workspace.ifOpen(campaign) !== laptop) {
      begun.close(false);
      refuse('not-open', 'That campaign is not open.');
    }
    begun.laptopMoved();
    return (service = begun);
  }

  workspace.watch((laptop) => (laptop === service?.laptop ? service.laptopMoved() : stop(false)));

  return {
    'lan:invite': ({ campaign }) =>
      queue.run(async () => {
        const started = await start(campaign);
        started.list.invite();
        return started.status;
      }),
    'lan:end-invitation': () => queue.run(() => service?.list.endInvitation()),
    'lan:status': () => service?.status ?? null,
    'lan:admit': ({ guest }) => (service ?? refuse('gone', 'Phones have been stopped.')).list.admit(guest),
    'lan:dismiss': ({ guest }) => service?.list.dismiss(guest),
    'lan:stop': () => queue.run(() => stop(true)),
    'lan:catch-up': ({ campaign }) => (workspace.ifOpen(campaign) && service?.catchUp()) ?? null,
  };
}
