import { prefersReducedMotion } from 'svelte/motion';
import { MediaQuery } from 'svelte/reactivity';
import { USUAL_CHOICES, type ExportChoices } from '@shared/exports';
import { database } from './database';

interface Preferences {
  lastCampaign: string | null;
  theme: 'dark' | 'light' | 'system';
  /** Per cent. */
  textScale: number;
  speed: number;
  reduceMotion: boolean;
  volume: number;
  /** In rem, so that the columns grow with the text. */
  castWidth: number;
  journalWidth: number;
  exportChoices: Pick<ExportChoices, 'format' | 'detail' | 'paper'>;
}

export const TEXT_SCALES = [90, 100, 110, 125, 150, 175, 200];

export const preferences: Preferences = $state({
  lastCampaign: null,
  theme: 'dark',
  textScale: 100,
  speed: 1,
  reduceMotion: false,
  volume: 0.5,
  castWidth: 15.5,
  journalWidth: 24.5,
  // The command line writes Markdown unless told otherwise, but at the window people expect the book.
  exportChoices: { ...USUAL_CHOICES, format: 'pdf' },
});

/** Preferences are a comfort: if Dexie fails, the app runs on the standard ones. */
export async function loadPreferences(): Promise<void> {
  const rows = await database.preferences.toArray().catch(() => []);
  Object.assign(preferences, Object.fromEntries(rows.map(({ key, value }) => [key, value])));
}

export async function setPreference<K extends keyof Preferences>(
  key: K,
  value: Preferences[K],
): Promise<void> {
  preferences[key] = value;
  await database.preferences.put({ key, value }).catch(() => undefined);
}

export function stepTextScale(step: 1 | -1): void {
  const scale = TEXT_SCALES[TEXT_SCALES.indexOf(preferences.textScale) + step];
  if (scale) void setPreference('textScale', scale);
}

const systemIsLight = new MediaQuery('prefers-color-scheme: light');

export function theme(): 'dark' | 'light' {
  if (preferences.theme !== 'system') return preferences.theme;
  return systemIsLight.current ? 'light' : 'dark';
}

export function animationSpeed(): number {
  return preferences.reduceMotion || prefersReducedMotion.current ? 0 : preferences.speed;
}
