import { GENERATOR_IDS, GENERATORS } from '@shared/generators';
import { SUBJECT_KIND_NAMES, SUBJECT_KINDS } from '@shared/subjects';
import { adventureActions } from '../adventure/actions';
import { navigation } from '../campaign/navigation.svelte';
import { WORLD_PARTS, type WorldPart } from '../campaign/world-place.svelte';
import { exporting } from '../exports/exporting.svelte';
import { undoActions, WRITING_DIALOGS } from '../revising/actions';
import { safekeepingActions } from '../safekeeping/actions';
import { beginOpening } from '../story/opening';
import { generate, GENERATOR_KEYS } from '../oracles/generators/sketching';
import { PARTS, showPart } from '../oracles/parts';
import type { Action } from '../ui/actions';
import type { Page } from '../campaign/game-table';
import type { OpenCampaign } from '../campaign/open-campaign.svelte';

export const PAGES: Record<Page, string> = {
  table: 'Table',
  write: 'Write',
  world: 'World',
  oracles: 'Oracles',
  adventure: 'Adventure',
  rules: 'Rules',
};

export type OracleForm = 'ask' | 'wheel' | 'scene' | 'sketch';

interface Openers {
  form(form: OracleForm): void;
  composer(): void;
}

/** What can be done in any campaign: the oracle first, then everything else. */
export function campaignActions(campaign: OpenCampaign, open: Openers): { oracle: Action[]; rest: Action[] } {
  const { table } = campaign.view;
  const atTable = (run: () => unknown) => (): void => {
    campaign.page = 'table';
    void run();
  };
  /** The manuscript shows these in its margin, so it needs no table for them. */
  const inSight = (run: () => unknown): (() => unknown) => (campaign.page === 'write' ? run : atTable(run));
  const oracle: Action[] = [
    { label: 'Ask', key: 'a', inBar: true, run: atTable(() => open.form('ask')) },
    { label: 'Draw', key: 'd', inBar: true, run: inSight(() => campaign.send({ type: 'draw' })) },
    { label: 'Wheel', key: 'w', inBar: true, run: atTable(() => open.form('wheel')) },
  ];
  const rest: Action[] = [
    {
      label: 'Put the reading away',
      key: 'p',
      disabled: table.reading ? undefined : 'There is no reading on the table.',
      run: () => campaign.send({ type: 'put-away' }),
    },
    { label: 'Test the scene', key: 'y', inMenu: true, run: atTable(() => open.form('scene')) },
    ...GENERATOR_IDS.map((id) => ({
      label: `Make up ${GENERATORS[id].name.toLowerCase()}`,
      key: GENERATOR_KEYS[id],
      inMenu: true,
      run: async () => {
        if (!(await generate(campaign, id))) return;
        if (campaign.page === 'oracles') showPart(campaign, 'generators');
        else atTable(() => open.form('sketch'))();
      },
    })),
    { label: 'Write in the journal', key: 'j', run: open.composer },
    { label: 'End scene', key: 'n', run: inSight(() => campaign.send({ type: 'end-scene' })) },
    { label: 'End session', run: inSight(() => campaign.send({ type: 'end-session' })) },
    { label: 'Previously…', run: () => (navigation.dialog = 'previously') },
    { label: 'Look through the discards', run: () => (navigation.dialog = 'discards') },
    { label: 'Search the journal', key: '/', run: () => (navigation.dialog = 'search') },
    ...SUBJECT_KINDS.map((kind) => ({
      label: `New ${SUBJECT_KIND_NAMES[kind].toLowerCase()} in the story`,
      run: () => (campaign.adding = kind),
    })),
    { label: 'Guided start', run: () => beginOpening(campaign) },
    ...adventureActions(campaign),
    { label: 'Your own spreads', run: () => (navigation.dialog = 'spreads') },
    ...campaign.view.notebook.spreads.map(({ id, name }) => ({
      label: `Lay the spread ${name}`,
      run: atTable(() => campaign.notebook({ type: 'lay-spread', spread: id, subject: '' })),
    })),
    { label: 'Shuffle the discards back', run: atTable(() => campaign.send({ type: 'shuffle' })) },
    ...undoActions(campaign),
    ...WRITING_DIALOGS,
    ...(Object.keys(PAGES) as Page[]).map((page) => ({
      label: `Go to ${PAGES[page]}`,
      run: () => campaign.turnTo(page),
    })),
    ...PARTS.map(({ id, name }) => ({ label: `Go to Oracles: ${name}`, run: () => showPart(campaign, id) })),
    ...(Object.keys(WORLD_PARTS) as WorldPart[]).map((part) => ({
      label: `Show the World’s ${WORLD_PARTS[part].toLowerCase()}`,
      run: () => ([campaign.world.part, campaign.page] = [part, 'world']),
    })),
    { label: 'Import a journal', run: () => (navigation.dialog = 'import-journal') },
    { label: 'Export the journal', run: () => exporting.show() },
    { label: 'Rename the campaign', run: () => (navigation.dialog = 'rename') },
    ...safekeepingActions(campaign.view),
    { label: 'Settings', run: () => (navigation.dialog = 'settings') },
    { label: 'About and credits', run: () => (navigation.dialog = 'about') },
    { label: 'Keyboard shortcuts', key: '?', run: () => (navigation.dialog = 'shortcuts') },
    { label: 'Back to the library', run: () => navigation.toLibrary() },
  ];
  return { oracle, rest };
}
