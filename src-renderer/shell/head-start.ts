// Runs before the rest of the page's code, in a chunk of its own. Main loads its engine at the first request, and
// Chromium opens the database, while that code is still running.
import { database } from '../local/database';

database.open().catch(() => undefined);

export const firstNews = window.wheelhouse.invoke('window:news', {});
