/** docs/limits.md lists those that a player can meet. */
export const LAN_LIMITS = {
  codeMs: 5 * 60_000,
  /** Wrong codes, from anywhere, before the code is changed. */
  guesses: 20,
  askingMs: 2 * 60_000,
  /** How long phones that were never stopped keep their places. */
  rememberedMs: 12 * 60 * 60_000,
  asking: 8,
  guests: 16,
  connections: 256,
  connectionsFromOne: 64,
  joinBytes: 1024,
  /** What may wait to be sent to a phone that has stopped reading. */
  unsentBytes: 32 * 1024 * 1024,
  /** How long a connection may say nothing. */
  silenceMs: 15_000,
  /** By address. */
  fetches: { burst: 1000, perSecond: 100 },
  joins: { burst: 40, perSecond: 0.5 },
  /** By guest. */
  messages: { burst: 120, perSecond: 40 },
  saves: { burst: 30, perSecond: 5 },
  /** Messages that are refused as malformed or too frequent, before the connection is dropped. */
  offences: { burst: 100, perSecond: 1 },
} as const;
