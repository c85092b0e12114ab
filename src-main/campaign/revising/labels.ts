import type { JournalChange } from '@shared/revising';
import type { Journal } from '../../journal/journal';

const THINGS = { prose: 'a passage', result: 'a result', scene: 'a scene break' };

/** What Undo calls a change. It never quotes the journal, since the words may be made secret later. */
export function labelFor(change: JournalChange, journal: Journal): string {
  const thing = THINGS[journal.entry(change.entry)?.kind ?? 'prose'];
  switch (change.type) {
    case 'write':
      return 'Edit';
    case 'add':
      return 'Write a passage';
    case 'add-scene':
      return 'Insert a scene break';
    case 'remove':
      return `Delete ${thing}`;
    case 'restore':
      return change.version === undefined ? 'Restore an entry' : 'Restore earlier words';
    case 'move':
      return `Move ${thing}`;
    case 'conceal':
      return change.secret ? 'Make it secret' : 'Reveal';
    case 'split':
      return 'Split a passage';
    case 'join':
      return 'Join passages';
    case 'move-scene':
      return 'Move a scene';
    case 'describe':
      if (change.leftOut !== undefined)
        return change.leftOut ? 'Leave out of the book' : 'Include in the book';
      if (change.title !== undefined) return 'Reword a title';
      if (change.summary !== undefined || change.date !== undefined) return 'Describe a scene';
      return change.sessionName === undefined ? 'Change where a session begins' : 'Name a session';
  }
}
