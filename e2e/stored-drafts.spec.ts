import { basename } from 'node:path';
import { expect, test, type App } from './app';
import { ExaltedTable } from './exalted-table';
import { Player } from './fortunes-wheel';

/** Puts rows where the window keeps them, as another version would have left them, and starts again. */
async function restartWith(app: App, drafts: object, preferences: object = {}) {
  const campaign = basename(app.campaignDir);
  const rows = {
    drafts: Object.entries(drafts).map(([key, value]) => ({ campaign, key, value })),
    preferences: Object.entries(preferences).map(([key, value]) => ({ key, value })),
  };
  await app.page.evaluate(async (stores) => {
    const opening = indexedDB.open('wheelhouse');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const writing = opening.result.transaction(Object.keys(stores), 'readwrite');
    for (const [store, all] of Object.entries(stores))
      for (const row of all) writing.objectStore(store).put(row);
    await new Promise((resolve) => (writing.oncomplete = resolve));
  }, rows);
  await app.restart();
}

test('drafts and preferences that no longer fit cost no words, and leave the rest alone', async ({ app }) => {
  await app.newCampaign('Salt Road', 'exalted-fate');
  await app.write('The gate is shut.');
  const entry = await app.page.evaluate(async (campaign) => {
    const page = await window.wheelhouse.invoke('journal:page', { campaign, count: 1 });
    return page.ok ? page.value.entries.at(-1)!.id : page.refusal.message;
  }, basename(app.campaignDir));
  await restartWith(
    app,
    {
      page: 'atlas',
      'text:composer': [{ type: 'paragraph', content: [{ type: 'text', text: 'Half a thought ' }] }],
      roll: { purpose: 'Pick the lock', actor: 7 },
      [`edit:${entry}`]: { lines: ['The gate is ajar.'] },
    },
    { theme: 'light', textScale: 'huge', castWidth: null },
  );

  const words = app.page.getByRole('textbox', { name: 'Your words' });
  await expect(words).toHaveValue('The gate is ajar.\n\nPick the lock');
  await app.button('Keep for later').click();
  await expect(app.table).toBeVisible();
  await expect(app.composer).toHaveText('Half a thought ');
  await expect(app.journal.getByText('The gate is shut.')).toBeVisible();
  await expect(app.page.locator('html')).toHaveAttribute('data-theme', 'light');
  await expect(app.page.locator('html')).toHaveCSS('font-size', '16px');

  await app.restart();
  const again = app.page.getByRole('textbox', { name: 'Your words' });
  await expect(again).toHaveValue('The gate is ajar.\n\nPick the lock');
  await app.button('Discard them').click();
  await expect(again).toBeHidden();
});

// These are the shapes that the release stored, half filled. When a schema changes, they must stay as they are.
const SHEET = {
  ...{ name: '', chosen: true, player: true, portrait: null, age: 0, element: null, school: null },
  ...{ schoolSpecialty: '', traits: { body: 3, mind: 3, spirit: 30 }, pips: { body: 0, mind: 0, spirit: 0 } },
  pools: { assassin: 0, courtier: 0, emissary: 0, scholar: 0, soldier: 0, monk: 0, sorcerer: 0 },
  ...{ artifact: false, styles: [], experts: [], specialties: [], charms: [], combos: [], spells: [] },
  aspects: [{ id: 'a', name: '', breeding: false }],
};
const STANCE = { element: 'fire', skill: '', facet: '', edges: [], ignoring: [], modifier: 0, card: true };
const ADVENTURE = {
  ...{ title: '', game: null, author: '', blurb: '', backstory: '', truth: '', goal: 'Ring the ', notes: '' },
  start: '',
  parts: [
    {
      ...{
        id: 'p',
        kind: 'event',
        name: '',
        role: '',
        text: '',
        notes: '',
        tip: '',
        statistics: [],
        brings: [],
      },
      ...{ advances: [{ clock: '', by: 0 }], choices: [{ label: '', to: '', if: '', unless: '' }] },
      ...{ when: { type: 'clock', clock: '', filled: null }, segments: 6, newScene: false, ending: null },
    },
  ],
};

function firstOfCast(app: App) {
  return app.page.evaluate(async (campaign) => {
    const view = await window.wheelhouse.invoke('campaign:sit', { campaign, seat: 'host' });
    return view.ok ? view.value.notebook.cast[0]!.id : view.refusal.message;
  }, basename(app.campaignDir));
}

test('the release’s half-filled roll and sheet open as they were left', async ({ app }) => {
  const game = new ExaltedTable(app);
  await app.button('Wheel of Exalted Fate sample').click();
  await expect(app.composer).toBeVisible();
  const sources = [{ kind: 'stunt', setback: '' }];
  await restartWith(app, {
    roll: {
      ...{ purpose: 'Leap the ', actor: { character: await firstOfCast(app), trait: 'body', sources } },
      ...{ against: { kind: 'target', target: 0 }, conflict: null, circumstances: [], spell: null },
    },
    editing: 'sheet:new',
    'sheet:new': { character: null, began: SHEET, sheet: { ...SHEET, name: 'Tepet ' }, step: 'who' },
  });
  await expect(game.builder.getByRole('textbox', { name: 'What the roll is for' })).toHaveValue('Leap the ');
  await app.button('World').click();
  await expect(game.editor.getByRole('textbox', { name: 'Name', exact: true })).toHaveValue('Tepet ');
});

test('the release’s half-filled action and adventure open as they were left', async ({ app }) => {
  const player = new Player(app);
  await player.openSample();
  const character = await firstOfCast(app);
  await restartWith(app, {
    [`plan:${character}:act`]: {
      ...{ venture: { type: 'act' }, purpose: 'bar the ', actor: { ...STANCE, character }, harm: 'used' },
      ...{
        against: 'difficulty',
        stranger: '',
        obstacle: '',
        difficulty: 500,
        foe: { ...STANCE, character: '' },
      },
    },
    'adventure-editing': 'host',
    'text:adventure': { adventure: ADVENTURE, saved: false },
  });
  await app.button('Act').click();
  await expect(player.form.getByRole('textbox', { name: 'Tries to' })).toHaveValue('bar the ');
  await app.page.getByRole('navigation').getByText('Adventure').click();
  await expect(app.page.getByRole('textbox', { name: 'Goal' })).toHaveValue('Ring the ');
});
