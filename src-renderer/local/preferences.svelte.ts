import { prefersReducedMotion } from 'svelte/motion';
import { MediaQuery } from 'svelte/reactivity';
import { z } from 'zod';
import { DETAIL_IDS, FORMAT_IDS, PAPER_IDS, USUAL_CHOICES } from '@shared/exports';
import { database } from './database';

export const TEXT_SCALES = [90, 100, 110, 125, 150, 175, 200];

export const USUAL_SPELLING = /^en-(?!US|PH)/.test(Intl.DateTimeFormat().resolvedOptions().locale)
  ? 'en-GB'
  : 'en-US';

/** Each falls back to its standard setting alone, if it is missing or another version stored something else. */
const preferencesSchema = z.object({
  lastCampaign: z.string().nullable().catch(null),
  theme: z.enum(['dark', 'light', 'system']).catch('dark'),
  /** Per cent. */
  textScale: z.literal(TEXT_SCALES).catch(100),
  speed: z.number().min(0).catch(1),
  reduceMotion: z.boolean().catch(false),
  volume: z.number().min(0).max(1).catch(0.5),
  /** In rem, so that the columns grow with the text. */
  castWidth: z.number().positive().catch(15.5),
  journalWidth: z.number().positive().catch(24.5),
  typography: z.boolean().catch(true),
  /** The id of a dictionary, or null for no spelling. */
  spelling: z.string().nullable().catch(USUAL_SPELLING),
  ownWords: z.array(z.string()).catch([]),
  exportChoices: z
    .object({
      format: z.enum(FORMAT_IDS),
      detail: z.enum(DETAIL_IDS),
      paper: z.enum(PAPER_IDS),
      markdown: z.boolean().catch(false),
    })
    // The command line writes Markdown unless told otherwise, but at the window people expect the book.
    .catch({ ...USUAL_CHOICES, format: 'pdf', detail: 'book', markdown: false }),
});

type Preferences = z.infer<typeof preferencesSchema>;

export const preferences: Preferences = $state(preferencesSchema.parse({}));

/** Preferences are a comfort: if Dexie fails, the app runs on the standard ones. */
export async function loadPreferences(): Promise<void> {
  const rows = await database.preferences.toArray().catch(() => []);
  const stored = Object.fromEntries(rows.map(({ key, value }) => [key, value]));
  Object.assign(preferences, preferencesSchema.parse(stored));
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
