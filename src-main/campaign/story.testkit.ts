import type { Prose } from '@shared/prose';
import { TestGroup } from './group.testkit';
import { sighted } from './indexing';

/** `[words]` links by the subject's full name, and `[words→Name]` in the writer's own. */
export class TestStory extends TestGroup {
  private readonly ids = new Map<string, string>();

  world(command) {
    return this.do({ type: 'subject', command });
  }

  make(name, kind = 'person', more = {}) {
    const { world } = this.world({ type: 'make', kind, name, ...more }).view;
    const { id } = [...world.cast, ...world.topics, ...world.secrets].findLast((each) => each.name === name)!;
    this.ids.set(name, id);
    return id;
  }

  prose(text: string): Prose {
    const content = text
      .split(/(\[.*?\])/)
      .filter(Boolean)
      .map((part) => {
        const [, label, name] = /^\[(.*?)(?:→(.*))?\]$/.exec(part) ?? [];
        if (!label) return { type: 'text', text: part };
        return {
          type: 'mention',
          attrs: { id: this.ids.get(name ?? label), label, ...(name && { typed: true }) },
        };
      });
    return [{ type: 'paragraph', content }] as Prose;
  }

  tell(text: string, secret?: boolean) {
    return this.campaign.editor.addProse(this.move.id, this.prose(text), undefined, secret).changed[0]!.id;
  }

  async appearances(subject, more = {}) {
    return (await sighted(this.campaign)).appearances({ subject, limit: 50, ...more });
  }

  /** The written appearances, oldest first, with the name in brackets. */
  async wordsOn(subject, more = {}) {
    const { appearances } = await this.appearances(subject, { written: true, ...more });
    return appearances
      .map(({ words }) => words.map(({ text, found }) => (found ? `[${text}]` : text)).join(''))
      .reverse();
  }

  async scenes() {
    return (await sighted(this.campaign)).scenes();
  }
}
