import './look';
import './writing/written.css';
import { mount, tick } from 'svelte';
import App from './App.svelte';
import { SCREENS } from './games';
import { request } from './ipc';
import { loadPreferences, preferences } from './local/preferences.svelte';
import { navigation } from './navigation.svelte';
import { reportErrors } from './safekeeping/report-errors';
import { safekeeping } from './safekeeping/safekeeping.svelte';

reportErrors();
const [news = []] = await Promise.all([request('window:news', {}), loadPreferences()]);
// What both games share loads while main is opening the campaign.
if (preferences.lastCampaign) void import('./play/PlayScreen.svelte');
if (!news.some((item) => item.kind === 'crashed' && item.repeatedly)) await navigation.resume();
mount(App, { target: document.body });
// In the library, the games load while the player is choosing.
setTimeout(() => {
  if (!navigation.campaign) for (const { load } of Object.values(SCREENS)) void load();
}, 1_000);
await tick();
// Whatever came while nothing was listening is collected too.
await safekeeping.hear([...news, ...((await request('window:news', {})) ?? [])]);
