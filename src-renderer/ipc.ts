import type { Bridge, Channel, Replies, Request } from '@shared/channels';
import type { Outcome } from '@shared/outcome';
import { watchSaving } from './safekeeping/saving.svelte';
import { toasts } from './ui/toasts.svelte';

declare global {
  interface Window {
    wheelhouse: Bridge;
  }
}

export async function invoke<C extends Channel>(
  channel: C,
  request: Request<C>,
): Promise<Outcome<Replies[C]>> {
  const outcome = await window.wheelhouse.invoke(channel, request);
  watchSaving(channel, outcome);
  return outcome;
}

/** Shows a refusal to the player, and gives undefined for it. */
export async function request<C extends Channel>(
  channel: C,
  input: Request<C>,
): Promise<Replies[C] | undefined> {
  const outcome = await invoke(channel, input);
  if (outcome.ok) return outcome.value;
  toasts.refuse(outcome.refusal.message);
  return undefined;
}
