import './no-eval';
import '@fontsource-variable/cinzel';
import '@fontsource-variable/eb-garamond';
import '@fontsource-variable/eb-garamond/wght-italic.css';
import '@fontsource-variable/inter';
import './ui/theme.css';
import './ui/base.css';
import './writing/written.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { loadPreferences } from './local/preferences.svelte';
import { navigation } from './navigation.svelte';

await loadPreferences();
await navigation.resume();
mount(App, { target: document.body });
