import type { z } from 'zod';
import { REQUESTS, type Channel, type Replies, type Request } from '@shared/channels';
import { parse } from '@shared/fields';
import { refuse, Refused, type Outcome } from '@shared/outcome';
import { errorLog } from '../error-log';

/** A handler whose reply is always null gives nothing. */
export type Handlers = {
  [C in Channel]: (
    request: Request<C>,
  ) => Replies[C] extends null ? void | Promise<void> : Replies[C] | Promise<Replies[C]>;
};

export const FAULT = 'Something went wrong inside Wheelhouse. Your campaign is safe as it was.';

export const CHANNELS = Object.keys(REQUESTS) as Channel[];

/** The one way in: check the sender, check the request, and answer with a value or a sentence. */
export async function dispatch<C extends Channel>(
  handlers: Handlers,
  channel: C,
  request: unknown,
  trusted: boolean,
): Promise<Outcome<Replies[C]>> {
  try {
    if (!trusted) refuse('untrusted', 'That request did not come from the Wheelhouse window.');
    const schema = REQUESTS[channel] as z.ZodType as z.ZodType<Request<C>>;
    return { ok: true, value: ((await handlers[channel](parse(schema, request))) ?? null) as Replies[C] };
  } catch (error) {
    if (error instanceof Refused) {
      errorLog.noteRefusal(channel, error);
      return { ok: false, refusal: { code: error.code, message: error.message } };
    }
    console.error(`${channel} failed`, error);
    errorLog.note(channel, error);
    return { ok: false, refusal: { code: 'fault', message: FAULT } };
  }
}
