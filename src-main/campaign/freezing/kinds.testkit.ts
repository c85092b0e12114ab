// Names for every kind of thing that a log can hold, such as "atlas:pin-added", and for those that one does hold.
import { z } from 'zod';
import { commandSchema } from '@shared/commands';
import type { Game } from '../../engine/campaign/game';
import type { LogRecord } from '../../saves/records';

interface Typed {
  type: string;
  event?: Typed;
  command?: Typed;
}

export function kindOf({ type, event, command }: Typed): string {
  const inner = event ?? command;
  return inner?.type ? `${type}:${kindOf(inner)}` : type;
}

export function kindsOfEvent(event): string[] {
  return [kindOf(event), ...(event.type === 'played-in-secret' ? event.events.flatMap(kindsOfEvent) : [])];
}

export function kindsIn(record: LogRecord): string[] {
  if (record.kind === 'play') return [record.kind, ...record.events.flatMap(kindsOfEvent)];
  return [record.kind, ...(record.kind === 'revision' ? record.ops.map(({ op }) => `revision:${op}`) : [])];
}

export function everyCommand(game: Game): string[] {
  const shapeOf = (schema) => z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  const kinds = (shape): string[] => {
    const members = shape.oneOf ?? shape.anyOf;
    if (members) return members.flatMap(kinds);
    const { type, command } = shape.properties;
    const inner = type.const === 'game' ? shapeOf(game.commands) : command;
    return inner ? kinds(inner).map((kind) => `${type.const}:${kind}`) : (type.enum ?? [type.const]);
  };
  return kinds(shapeOf(commandSchema));
}
