import type { Deed, OwnSpread, Topic } from '@shared/notebook';

/** The threads, clocks, places and spreads that a campaign keeps, whichever game it plays. */
export interface Notebook {
  topics: Topic[];
  spreads: OwnSpread[];
  /** The last deed, until the game's offer for it is answered. */
  deed: { deed: Deed; about: string } | null;
  /** Earlier deeds whose offers were not answered either, oldest first. */
  earlierDeeds?: NonNullable<Notebook['deed']>[];
}

export type NotebookEvent =
  | { type: 'topic-added'; topic: Topic }
  | { type: 'topic-changed'; topic: string; change: Partial<Omit<Topic, 'id'>> }
  | { type: 'topic-removed'; topic: string }
  | { type: 'earlier-deeds-set'; deeds: NonNullable<Notebook['deed']>[] }
  | { type: 'deed-set'; deed: Notebook['deed'] }
  | { type: 'spread-saved'; spread: OwnSpread }
  | { type: 'spread-forgotten'; spread: string };

export function emptyNotebook(): Notebook {
  return { topics: [], spreads: [], deed: null };
}

export function applyToNotebook(notebook: Notebook, event: NotebookEvent): void {
  switch (event.type) {
    case 'topic-added':
      notebook.topics = [...notebook.topics, event.topic];
      return;
    case 'topic-changed':
      notebook.topics = notebook.topics.map((topic) =>
        topic.id === event.topic ? { ...topic, ...event.change } : topic,
      );
      return;
    case 'topic-removed':
      notebook.topics = notebook.topics.filter(({ id }) => id !== event.topic);
      return;
    case 'earlier-deeds-set':
      notebook.earlierDeeds = event.deeds;
      return;
    case 'deed-set':
      notebook.deed = event.deed;
      return;
    case 'spread-saved':
      notebook.spreads = [...notebook.spreads.filter(({ id }) => id !== event.spread.id), event.spread];
      return;
    case 'spread-forgotten':
      notebook.spreads = notebook.spreads.filter(({ id }) => id !== event.spread);
  }
}
