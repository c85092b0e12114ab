import { z } from 'zod';
import { commandSchema } from '@shared/commands';
import type { Game } from '../engine/campaign/game';
import type { Luck } from './luck.testkit';

/** A JSON Schema, which Zod makes from the real one. */
interface Shape {
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  oneOf?: Shape[];
  anyOf?: Shape[];
  properties?: Record<string, Shape>;
  required?: string[];
  propertyNames?: Shape;
  additionalProperties?: Shape;
  items?: Shape;
  prefixItems?: Shape[];
  minItems?: number;
  maxItems?: number;
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  pattern?: string;
}

const WORDS = ['Salt', 'Odile', 'the “Wren”', 'East/West', 'Café 🜂', 'NUL', '<b>bold</b>', 'rope', 'tide'];
const AWKWARD_TEXT = [
  '',
  ' ',
  '__proto__',
  'constructor',
  '../..',
  '\ud800',
  '\0',
  '0.1',
  'note:',
  'a'.repeat(300_000),
];
const AWKWARD = [
  null,
  undefined,
  true,
  -1,
  0.5,
  2 ** 53,
  NaN,
  [],
  {},
  [[]],
  new Uint8Array(3),
  ...AWKWARD_TEXT,
];

export function shapeOf(schema: z.ZodType): Shape {
  return z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
}

/** Each member of a union by itself, so that all can be given their turn. */
function membersOf(shape: Shape): Shape[] {
  const members = shape.oneOf ?? shape.anyOf;
  return members ? members.flatMap(membersOf) : [shape];
}

/** Makes up values for any schema, so a command is covered from the day that it is added. */
export class Improviser {
  /** Values for fields of these names, where the schema cannot say what would do. */
  given: Record<string, () => unknown> = {};
  private ids = new Map<string, string[]>();

  /** `wildness` is how many values in a hundred break the schema or strain it. */
  constructor(
    private readonly luck: Luck,
    private readonly game: Game,
    public wildness = 0,
  ) {
    const open = { command: game.commands, query: game.queries, sheet: game.characterFile.schema };
    for (const [key, schema] of Object.entries(open)) {
      const shape = shapeOf(schema);
      this.given[key] = () => this.value(shape);
    }
  }

  /** A way to make up each command that there is, the game's own among them. */
  commandMakers(): (() => unknown)[] {
    return membersOf(shapeOf(commandSchema)).flatMap((shape) => {
      const { type, command } = shape.properties;
      if (!command) return [() => this.value(shape)];
      return membersOf(type.const === 'game' ? shapeOf(this.game.commands) : command).map((member) => () => ({
        type: type.const,
        command: this.value(member),
      }));
    });
  }

  /** Learns the ids that are in a view, under the name of the list that each is in. */
  study(view: unknown) {
    this.ids = new Map();
    const walk = (value: unknown, list: string) => {
      if (typeof value !== 'object' || !value) return;
      if ('id' in value && typeof value.id === 'string' && list)
        this.ids.set(list, [...(this.ids.get(list) ?? []), value.id]);
      for (const [key, inner] of Object.entries(value)) walk(inner, Array.isArray(value) ? list : key);
    };
    walk(view, '');
  }

  value(shape: Shape, key = ''): unknown {
    const { luck } = this;
    if (luck.percent(this.wildness)) return luck.of(shape.type === 'string' ? AWKWARD_TEXT : AWKWARD);
    if ('const' in shape) return shape.const;
    if (shape.enum) return luck.of(shape.enum);
    if (shape.oneOf ?? shape.anyOf) return this.value(luck.of(membersOf(shape)), key);
    switch (Array.isArray(shape.type) ? luck.of(shape.type) : shape.type) {
      case 'object':
        return this.object(shape);
      case 'array': {
        const length = Math.min(shape.maxItems ?? 9, (shape.minItems ?? 0) + luck.of([0, 0, 1, 2]));
        return Array.from({ length }, (_, index) =>
          this.value(shape.prefixItems?.[index] ?? shape.items ?? {}, key),
        );
      }
      case 'integer':
      case 'number': {
        const [least, most] = [shape.minimum ?? -9, shape.maximum ?? 9];
        if (luck.percent(this.wildness * 3)) return luck.of([least, most]);
        const from = Math.min(Math.max(least, 0), most);
        return luck.between(from, Math.min(most, from + luck.of([1, 3, 6])));
      }
      case 'string':
        if (shape.pattern?.includes('webp')) return this.given.picture?.() ?? `${'0'.repeat(32)}.webp`;
        return shape.maxLength === 200 && shape.minLength === 1 ? this.id(key) : luck.of(WORDS);
      case 'boolean':
        return luck.percent(50);
      case 'null':
        return null;
      default:
        return this.given[key]?.() ?? luck.of(WORDS);
    }
  }

  private object({ properties = {}, required = [], propertyNames, additionalProperties }: Shape) {
    const fields = Object.entries(properties).filter(
      ([key]) => required.includes(key) || this.luck.percent(35),
    );
    if (propertyNames) {
      const keys = required.length > 0 ? required : [this.value(propertyNames)];
      fields.push(...keys.map((key: string) => [key, additionalProperties]));
    }
    return Object.fromEntries(fields.map(([key, shape]) => [key, this.value(shape, key)]));
  }

  /** Most often from a list with a name like the field's, or else one of the cast, or else any. */
  private id(key: string) {
    const lists = [...this.ids].filter(([list]) =>
      list.toLowerCase().includes(key.slice(0, 5).toLowerCase()),
    );
    const likely = key !== 'id' && key.length > 2 && lists.length > 0 ? this.luck.of(lists)[1] : undefined;
    const among = (this.luck.percent(90) && likely) || (this.luck.percent(60) && this.ids.get('cast'));
    return this.luck.of(among || this.luck.of([...this.ids.values()]) || []) ?? 'nothing';
  }
}
