// many-rolls.mjs FOLDER COUNT: plays a campaign of so many numbered rolls through the real engine.
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { CampaignHost, createCampaign } from '../src-main/campaign/host';
import { SeatSession } from '../src-main/campaign/session';
import { attempt } from '../src-shared/outcome';
import { figure } from '../src-shared/words';

// Flushing each record would take minutes, and nothing here needs to outlive a power cut.
fs.fdatasyncSync = () => undefined;
syncBuiltinESMExports();

const [folder = '', count] = process.argv.slice(2);
createCampaign(folder, { name: `${figure(Number(count))} entries`, game: 'exalted-fate', style: 'solo' });
const session = new SeatSession(new CampaignHost(folder));
let view = session.view();

function play(command: object) {
  ({ view } = session.command({ id: randomUUID(), expect: view.revision }, { type: 'game', command }));
}

play({ type: 'create-character', sheet: { name: 'Ledaal Sumi', traits: { body: 3, mind: 3, spirit: 4 } } });
const actor = { character: view.notebook.cast[0]!.id, trait: 'spirit' };
for (let roll = 1; roll <= Number(count); roll++) {
  play({ type: 'roll', purpose: `throw #${roll}#`, actor, against: { kind: 'target', target: 15 } });
  // Refused when the roll left nothing to choose.
  attempt(() => play({ type: 'keep' }));
}
session.host.close();
