import { isBlank } from '@shared/prose';
import type { LogRecord } from './records';

const isText = (value: unknown): boolean => typeof value === 'string';
const isCount = (value: unknown): boolean => Number.isInteger(value) && (value as number) >= 0;
const isStream = (value: unknown): boolean => Array.isArray(value) && value.length === 4;
const isEdit = ({ key, text, from, cut }: Record<'key' | 'text' | 'from' | 'cut', unknown>): boolean =>
  isText(key) && isText(text) && isCount(from) && isCount(cut);

/**
 * A checksum shows that a line is as it was written, but not that Wheelhouse wrote it. This looks only at a
 * record's own fields, and by hand, because it runs on every line. Replay finds an event that does not fit.
 */
export function isWellFormed(record: LogRecord): boolean {
  if (!isCount(record.at)) return false;
  switch (record.kind) {
    case 'play': {
      const { label, events, streams } = record;
      return (
        isText(label) &&
        Array.isArray(events) &&
        events.length > 0 &&
        isStream(streams?.cards) &&
        isStream(streams.dice)
      );
    }
    case 'prose':
      // This walks all of it, and throws on whatever is not prose.
      return typeof (record.entry ?? '') === 'string' && Array.isArray(record.body) && !isBlank(record.body);
    case 'edit':
      return isEdit(record);
    case 'revision':
      return (
        isText(record.label) &&
        record.ops.every((op) => (op.op === 'edit' ? isEdit(op) : op.op === 'move' || isText(op.entry)))
      );
    case 'rename':
      return isText(record.name);
    default:
      return true;
  }
}
