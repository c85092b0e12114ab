import { isMove, patched, type Abridged } from '@shared/abridged';
import type { Bridge, Channel, Replies, Request } from '@shared/channels';
import type { Outcome } from '@shared/outcome';
import { watchSaving } from './saving.svelte';
import { toasts } from '../ui/toasts.svelte';

declare global {
  interface Window {
    wheelhouse: Bridge;
  }
}

let transport: Bridge['invoke'] = (channel, request) =>
  isMove(channel) ? move(channel, request) : window.wheelhouse.invoke(channel, request);

/** For a page that has no preload, such as a phone's. */
export function setTransport(other: Bridge['invoke']): void {
  transport = other;
}

export async function invoke<C extends Channel>(
  channel: C,
  request: Request<C>,
): Promise<Outcome<Replies[C]>> {
  const outcome = await transport(channel, request);
  watchSaving(channel, outcome);
  return outcome;
}

let held: { serial: number; view?: unknown } = { serial: 0 };

/** The new view shares whatever did not change with the last, so Svelte passes over those parts too. */
async function move<C extends Channel>(channel: C, request: Request<C>): Promise<Outcome<Replies[C]>> {
  const before = held;
  const sent: unknown = await window.wheelhouse.invoke(channel, { ...request, held: before.serial });
  const outcome = JSON.parse(sent as string) as Outcome<Abridged>;
  if (!outcome.ok) return outcome;
  const { serial, patch, ...rest } = outcome.value;
  held = { serial, view: patched(before.view, patch) };
  return { ok: true, value: { ...rest, view: held.view } as Replies[C] };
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
