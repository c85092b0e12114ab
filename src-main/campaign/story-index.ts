import { namedOf } from '@shared/names';
import { subjectsIn, type Subject, type WorldView } from '@shared/subjects';
import type { Seat } from '../engine/campaign/seats';
import { dismissedFor } from '../engine/campaign/world/dismissing';
import { worldView } from '../engine/campaign/world/view';
import { NameReader } from '../journal/name-reader';
import { Sightings } from '../journal/sightings';
import type { History } from './history';

interface Known {
  subjects: Subject[];
  dismissed: Map<string, string[]>;
  /** It has a secret subject, or a secret name for one. */
  secrets: boolean;
}

/** Where the subjects come up in the journal, as each seat knows them. */
export class StoryIndex {
  /** Every seat that knows no secret name shares one. */
  private readonly readers = new Map<string, NameReader>();
  private readonly known = new WeakMap<WorldView, Known>();

  constructor(private readonly history: History) {}

  sightingsFor(seat: Seat): Sightings {
    const { store } = this.history;
    const { subjects, dismissed, secrets } = this.knownTo(seat);
    const key = secrets ? seat.id : '';
    const reader = this.readers.get(key) ?? new NameReader(store);
    this.readers.set(key, reader);
    reader.learn(namedOf(subjects));
    return new Sightings(store, this.history.journalFor(seat), reader, dismissed);
  }

  knownTo(seat: Seat): Known {
    const { game, timeline } = this.history;
    const view = worldView(game, timeline.state, seat);
    let known = this.known.get(view);
    if (known) return known;
    const subjects = subjectsIn(view);
    const dismissed = new Map<string, string[]>();
    for (const subject of subjects) {
      for (const entry of dismissedFor(timeline.state.world, subject))
        dismissed.set(entry, [...(dismissed.get(entry) ?? []), subject.id]);
    }
    const secrets = subjects.some((subject) => [subject, ...subject.merged].some(({ secret }) => secret));
    known = { subjects, dismissed, secrets };
    this.known.set(view, known);
    return known;
  }
}
