import { ADVENTURE_LIMITS, type Choice, type Part } from '@shared/adventure/model';
import { MOST_IN_GROUP, parseGroup } from '@shared/conflicts';
import { LIMITS } from '@shared/fields';
import { MOST_SEGMENTS } from '@shared/notebook';
import { refuse } from '@shared/outcome';
import { abridged } from '@shared/words';
import { keyOf, misread, split, whole } from '../../engine/campaign/adventure/stat-blocks';
import { CONDITION, linkKey } from './markup';

export const LONGEST_FIELD = 2_500;

/** Reads the lines in which one part of a file names another. */
export class Links {
  private readonly parts: Map<string, Part>;

  /** Where two share a name, which is a mistake of its own, the first has it. */
  constructor(parts: Part[]) {
    this.parts = new Map(parts.toReversed().map((part) => [keyOf(part.name), part]));
  }

  private find(name: string): string | undefined {
    return (this.parts.get(keyOf(name)) ?? this.parts.get(linkKey(name)))?.id;
  }

  idOf(name: string): string {
    const id = name.trim() && this.find(name);
    if (id) return id;
    const typed = keyOf(name).replace(/^the /, '');
    const start = typed.slice(0, Math.max(4, typed.length - 2));
    const like =
      typed && [...this.parts].find(([key]) => key.startsWith(start) || key.startsWith(`the ${start}`));
    return refuse(
      'no-such-part',
      `Nothing in the adventure is called “${abridged(name.trim(), 60)}”.${like ? ` Is it “${abridged(like[1].name, LIMITS.name)}”?` : ''}`,
    );
  }

  /** A name may have a comma in it, so the whole line is tried first. "Guard × 3" gives the id three times. */
  idsOf(names: string): string[] {
    const isOne = (text: string): boolean => !text || !!(this.find(text) ?? this.find(parseGroup(text).name));
    return (isOne(names) ? [names] : split(names, ';'))
      .flatMap((each) => (isOne(each) ? [each] : split(each, ',')))
      .flatMap((text) => {
        const { name, count } = this.find(text) ? { name: text, count: 1 } : parseGroup(text);
        return Array<string>(whole(String(count), 1, MOST_IN_GROUP)).fill(this.idOf(name));
      });
  }

  advanceFrom(value: string): Part['advances'][number] {
    const [, name, by] = /^(.+) (?:by |\+)(\S+)$/i.exec(value) ?? [];
    if (!name || !by || (this.find(value) && !this.find(name))) return { clock: this.idOf(value), by: 1 };
    return { clock: this.idOf(name), by: whole(by, 1, MOST_SEGMENTS) };
  }

  /** "The Sands at 40, 55" */
  pinFrom(value: string): Part['pin'] {
    const [, name = '', across = '', down = ''] =
      /^(.+) at ([^\s,]+), ?(\S+)$/.exec(value) ?? misread(value, '“The Sands at 40, 55”');
    const map = this.idOf(name);
    if (![...this.parts.values()].some(({ id, kind }) => id === map && kind === 'map'))
      refuse('no-such-part', `“${abridged(name, 60)}” is not a map.`);
    return { map, across: whole(across, 0, 100), down: whole(down, 0, 100) };
  }

  whenFrom(value: string): Part['when'] {
    const [, clock, filled] = /^(.+) (?:is full|reaches (\S+))$/i.exec(value) ?? [];
    if (clock)
      return {
        type: 'clock',
        clock: this.idOf(clock),
        filled: filled ? whole(filled, 1, MOST_SEGMENTS) : null,
      };
    const [, scene] = /^scene (\S+)$/i.exec(value) ?? [];
    if (scene) return { type: 'scene', scene: whole(scene, 1, ADVENTURE_LIMITS.scene) };
    return keyOf(value) === 'by hand'
      ? { type: 'hand' }
      : misread(value, '“scene 3”, “The Tide reaches 4”, “The Tide is full” or “by hand”');
  }

  /** "The Vault (if Brass key) (unless Alarm)" */
  choiceFrom(label: string, target: string): Choice {
    if (target.length > LONGEST_FIELD) refuse('too-long', 'That line is too long for a choice.');
    const [name = '', ...conditions] = target.split(CONDITION);
    const choice = { label, to: this.idOf(name), if: '', unless: '' };
    for (const condition of conditions) {
      const [, word, part] =
        /^(\w+) (.*)\)$/.exec(condition.trim()) ?? misread(`(${condition}`, 'closed with a bracket');
      const key = word?.toLowerCase() === 'if' ? 'if' : 'unless';
      if (choice[key]) refuse('twice', `A choice can have only one “${key}”.`);
      choice[key] = this.idOf(part ?? '');
    }
    return choice;
  }
}
