// Where subjects come up, in a story of 100,000 passages, 1,000 scenes and 1,000 subjects. It runs in main's own code.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { newEntryId, type JournalChange } from '@shared/revising';
import { CampaignHost, createCampaign } from '../src-main/campaign/host';
import { sighted } from '../src-main/campaign/indexing';
import { previously } from '../src-main/campaign/previously';
import { SeatSession } from '../src-main/campaign/session';
import { againstBaseline, inTurns } from './speed/results';

const [SUBJECTS, SCENES, PASSAGES] = [1_000, 1_000, 100];

const nameOf = (index: number): string =>
  `Harbour ${[...String(index % SUBJECTS)].map((digit) => 'aeiouymnrl'[Number(digit)]).join('')}`;

const home = mkdtempSync(join(tmpdir(), 'wheelhouse-bench-'));
createCampaign(join(home, 'story'), { name: 'A long story', game: 'fortunes-wheel', style: 'solo' });
const session = new SeatSession(new CampaignHost(join(home, 'story')));
let expect = 0;
for (let index = 0; index < SUBJECTS; index++) {
  const command = { type: 'make', kind: 'place', name: nameOf(index) } as const;
  session.command({ id: crypto.randomUUID(), expect: expect++ }, { type: 'subject', command });
}
for (let scene = 0; scene < SCENES; scene += 10) {
  const changes = Array.from({ length: 10 * PASSAGES }, (_, at): JournalChange => {
    const entry = newEntryId();
    if (at % PASSAGES === 0) return { type: 'add-scene', entry, opensSession: at === 0 };
    const text = `The tide was out at ${nameOf(0)}, and nobody had come from ${nameOf(scene + (at % 10))} since Lent.`;
    return { type: 'add', entry, text };
  });
  session.reviser.revise(crypto.randomUUID(), changes);
}
const subject = session.view().world.topics[0]?.id ?? '';
await sighted(session);

const timed = (work: () => unknown) => async () => {
  const began = performance.now();
  await work();
  return { took: performance.now() - began };
};
const { search, page, scenes, recap } = await inTurns(9, {
  search: timed(() => session.search({ words: nameOf(0), limit: 20 })),
  page: timed(async () => (await sighted(session)).appearances({ subject, limit: 20 })),
  scenes: timed(async () => (await sighted(session)).scenes()),
  recap: timed(() => previously(session)),
});
const baseline: [string, number] = ['a search for that name', search.took];
againstBaseline('A page of one name’s 99,000 appearances', page.took, baseline, 1.5);
againstBaseline('Who is in each of 1,000 scenes, at 100,000 entries', scenes.took, baseline, 3);
againstBaseline('“Previously” at 100,000 entries', recap.took, baseline, 3);
session.host.close();
rmSync(home, { recursive: true });
