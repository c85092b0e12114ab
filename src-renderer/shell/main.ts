import { firstNews } from './head-start';
import { leaveCompositionAlone } from '../ui/keys';
import { keepTextHistories } from '../ui/text-history';
import { loadFonts } from '../ui/look';
import '../editor/written.css';
import { mount, tick } from 'svelte';
import App from './App.svelte';
import { request } from '../campaign/ipc';
import { loadPreferences } from '../local/preferences.svelte';
import { navigation } from '../campaign/navigation.svelte';
import { reportErrors } from '../safekeeping/report-errors';
import { safekeeping } from '../safekeeping/safekeeping.svelte';

reportErrors();
leaveCompositionAlone();
keepTextHistories();
const [told] = await Promise.all([firstNews, loadPreferences(), loadFonts()]);
const news = told.ok ? told.value : [];
if (!news.some((item) => item.kind === 'crashed' && item.repeatedly)) await navigation.resume();
mount(App, { target: document.body });
await tick();
// Whatever came while nothing was listening is collected too.
await safekeeping.hear([...news, ...((await request('window:news', {})) ?? [])]);
