import type { Seat } from '../engine/campaign/seats';
import { NameReader } from '../journal/name-reader';
import { Sightings } from '../journal/sightings';
import type { History } from './history';

/** Where the subjects come up in the journal, as each seat knows them. */
export class StoryIndex {
  /** Every seat that knows no hidden subject shares one. */
  private readonly readers = new Map<string, NameReader>();

  constructor(private readonly history: History) {}

  sightingsFor(seat: Seat): Sightings {
    const { store, nameIndex } = this.history;
    const names = nameIndex.namesFor(seat);
    const key = names === nameIndex.open ? '' : seat.id;
    const reader = this.readers.get(key) ?? new NameReader(store);
    this.readers.set(key, reader);
    reader.learn([...names].map(([id, name]) => ({ id, name, aliases: [], person: false })));
    return new Sightings(store, this.history.journalFor(seat), reader);
  }
}
