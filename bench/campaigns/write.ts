// write.mjs GAME FOLDER COUNT [rolls]: a campaign of about so many entries, or of so many numbered rolls.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import type { GameId } from '@shared/games';
import { figure } from '../../src-shared/words';
import { Chronicle } from './chronicle';

// Flushing each record would take many minutes, and nothing here needs to outlive a power cut.
fs.fdatasyncSync = () => undefined;
syncBuiltinESMExports();

const [game, folder = '', count, rolls] = process.argv.slice(2);
const chronicle = new Chronicle(game as GameId, `${figure(Number(count))} entries`, folder);
if (rolls) for (let roll = 1; roll <= Number(count); roll++) chronicle.act(`throw #${roll}#`);
else chronicle.tell(Number(count) - 41);
chronicle.close();
