import { idsIn } from '@shared/journal';
import { mentionsIn } from '@shared/prose';
import type { Subject } from '@shared/subjects';
import { toasts } from '../ui/toasts.svelte';
import type { OpenCampaign } from './open-campaign.svelte';

const LIST = new Intl.ListFormat('en-GB');

/** An entry that is revealed gives the others only the words of its secrets, so it offers to reveal those too. */
export function offerToRevealNamed(campaign: OpenCampaign, id: string): void {
  const entry = campaign.journal.entries.find((each) => each.id === id);
  if (!entry || entry.secret) return;
  const spans = entry.kind === 'result' ? entry.result.title : [];
  const ids = [...idsIn(spans), ...mentionsIn(entry.body).map(({ attrs }) => attrs.id)];
  const named = new Set(ids.flatMap((each): Subject | [] => campaign.subject(each) ?? []));
  const secrets = [...named].filter(({ secret }) => secret);
  if (secrets.length === 0) return;
  const [names, one] = [LIST.format(secrets.map(({ name }) => name)), secrets.length === 1];
  toasts.tell(`${names} ${one ? 'is still a secret' : 'are still secrets'}: the others see only the words.`, {
    label: one ? `Reveal ${names}` : 'Reveal them',
    untilNextMove: true,
    async run() {
      for (const { id: subject } of secrets)
        await campaign.changeWorld({ type: 'reveal', subject }, { repeatable: true });
    },
  });
}
