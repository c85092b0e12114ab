import { newEntryId, type JournalChange } from '@shared/revising';
import { deletedIn, wordingsOf } from '../../journal/wordings';
import { TestGroup } from '../group.testkit';
import { findIn, replaceAtOnce } from './replace';

/** A campaign on disk whose journal is being revised. */
export class TestJournal extends TestGroup {
  revise(...changes: JournalChange[]) {
    return this.campaign.reviser.revise(this.move.id, changes);
  }

  type(entry: string, text: string) {
    return this.campaign.editor.write(entry, text);
  }

  secret(text: string, after?: string) {
    return this.campaign.editor.addProse(this.move.id, text, after, true).changed[0]!.id;
  }

  breakAfter(after: string, more = {}) {
    const entry = newEntryId();
    this.revise({ type: 'add-scene', entry, after, ...more });
    return entry;
  }

  end(what: 'scene' | 'session') {
    return this.do({ type: `end-${what}` }).journal.changed.at(-1)!.id;
  }

  unwrite() {
    return this.campaign.reviser.undoOrRedo(this.move.id, 'undo');
  }

  rewrite() {
    return this.campaign.reviser.undoOrRedo(this.move.id, 'redo');
  }

  versions(entry: string) {
    return wordingsOf(this.host.history.store, this.campaign.journal, entry);
  }

  get deleted() {
    return deletedIn(this.host.history.store, this.campaign.journal, Infinity).entries;
  }

  get counts() {
    return this.host.history.words.counts(this.campaign.journal, Date.now());
  }

  find(find: string, more = {}) {
    return findIn(this.campaign, { find, replacement: '', ...more }, 1000);
  }

  replace(find: string, replacement: string, more = {}, except?: string[]) {
    return replaceAtOnce(this.campaign, this.move.id, { find, replacement, ...more }, except);
  }

  /** As `story`, with the first heading, and each heading as its numbers and its session's name. */
  get reading() {
    const story = ['', ...this.story];
    return this.entries.map((entry, index) =>
      entry.kind === 'scene'
        ? `${entry.session}.${entry.scene} ${entry.sessionName ?? ''}`.trim()
        : story[index],
    );
  }
}
