import type { LanStatus } from '@shared/lan/channels';
import { invoke } from '../../campaign/ipc';

/** What the laptop knows of the phones. */
class Phones {
  /** Null while nothing listens. */
  status: LanStatus | null = $state.raw(null);
  inviting = $state(false);

  isAt(seat: string | undefined): boolean {
    return !!this.status?.guests.some((each) => each.seat === seat && each.state === 'here');
  }

  async refresh(): Promise<void> {
    const status = await invoke('lan:status', {});
    if (status.ok) this.status = status.value;
  }
}

export const phones = new Phones();
