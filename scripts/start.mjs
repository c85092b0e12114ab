import { openApp } from './electron/open-app.mjs';
import { runScript } from './system/report.mjs';

await runScript(() => openApp(process.argv.slice(2)));
