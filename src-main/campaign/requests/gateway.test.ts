import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { unwrap } from '@shared/outcome';
import { refusalOf, tempFolder } from '../campaign.testkit';
import { Library } from '../library/library';
import { Workspace } from '../workspace';
import { chooseFolders } from '../../desktop/folders';
import { CHANNELS, dispatch } from './gateway';
import { makeHandlers, type Shell } from './handlers';
import { route } from '../../desktop/routes';

async function openWorkspace() {
  const workspace = new Workspace(new Library(tempFolder()));
  onTestFinished(() => workspace.clear());
  const handlers = makeHandlers(workspace, {} as Shell);
  const about = { name: 'The Salt Bell', game: 'fortunes-wheel', style: 'solo' };
  const { campaign } = unwrap(await dispatch(handlers, 'library:create', about, true));
  await dispatch(handlers, 'campaign:open', { campaign }, true);
  const log = () => readFileSync(join(workspace.library.folderOf(campaign), 'campaign.jsonl'), 'utf8');
  return { workspace, handlers, campaign, log };
}

describe('the gateway', () => {
  test('takes a command from the window, and the same one from nobody else', async () => {
    const { handlers, campaign } = await openWorkspace();
    const request = { campaign, id: 'a', expect: 0, command: { type: 'draw' } };
    expect(await dispatch(handlers, 'campaign:command', request, false)).toMatchObject({
      refusal: { code: 'untrusted' },
    });
    expect(await dispatch(handlers, 'campaign:command', request, true)).toMatchObject({
      value: { view: { table: { deck: 77 } } },
    });
  });

  test('refuses a request for a campaign that is not the open one', async () => {
    const { handlers } = await openWorkspace();
    const outcome = await dispatch(
      handlers,
      'journal:add',
      { campaign: 'another', id: 'a', text: 'Late.' },
      true,
    );
    expect(outcome).toMatchObject({ refusal: { code: 'not-open' } });
  });

  test('names the cause of a field that a player can get wrong', async () => {
    const { handlers } = await openWorkspace();
    const create = (name: string) =>
      dispatch(handlers, 'library:create', { name, game: 'exalted-fate', style: 'gm' }, true);
    expect(await create(' \n ')).toMatchObject({ refusal: { message: 'A campaign needs a name.' } });
    expect(await create('a'.repeat(121))).toMatchObject({
      refusal: { message: 'A campaign’s name can be at most 120 characters long.' },
    });
  });

  test('answers any malformed command with a sentence, and writes nothing', async () => {
    const { handlers, campaign, log } = await openWorkspace();
    const before = log();
    const wrapped = fc.record({
      type: fc.constantFrom('game', 'notebook', 'ask', 'add-card'),
      command: fc.anything(),
    });
    await fc.assert(
      fc.asyncProperty(fc.oneof(fc.anything(), wrapped), async (command) => {
        const outcome = await dispatch(
          handlers,
          'campaign:command',
          { campaign, id: 'a', expect: 0, command },
          true,
        );
        expect(outcome).toMatchObject({
          refusal: { code: 'invalid', message: expect.stringMatching(/^[A-Z].*\.$/) },
        });
      }),
      { seed: 2, numRuns: 300 },
    );
    for (const channel of CHANNELS)
      expect(await dispatch(handlers, channel, null, true)).toMatchObject({ ok: false });
    expect(log()).toBe(before);
  });

  test('keeps a fault’s details from the player', async () => {
    const { handlers } = await openWorkspace();
    const logged = vi.spyOn(console, 'error').mockImplementationOnce(() => {});
    const broken = { ...handlers, 'library:list': () => JSON.parse('{') };
    expect(await dispatch(broken, 'library:list', {}, true)).toEqual({
      ok: false,
      refusal: {
        code: 'fault',
        message: 'Something went wrong inside Wheelhouse. Your campaign is safe as it was.',
      },
    });
    expect(logged).toHaveBeenCalledOnce();
  });
});

test('the protocol serves the app and its pictures, and nothing else', async () => {
  const { workspace, campaign } = await openWorkspace();
  const roots = {
    app: resolve('renderer'),
    pictureFile: workspace.library.pictureFile.bind(workspace.library),
  };
  const picture = `${'a'.repeat(32)}.webp`;
  const fileAt = (address: string) => route(`wheelhouse://${address}`, roots)?.file ?? null;
  expect(fileAt('app/cards/major-0.webp')).toBe(resolve('renderer/cards/major-0.webp'));
  expect(fileAt(`pictures/${campaign}/${picture}`)).toBe(
    join(workspace.library.folderOf(campaign), 'pictures', picture),
  );
  expect(fileAt('app/../../main/index.js')).toBe(resolve('renderer/main/index.js'));
  for (const address of [
    'app/..%2fmain/index.js',
    'app/..%5cmain%5cindex.js',
    'app//index.js',
    'app/package.json',
    'elsewhere/index.html',
    `pictures/${campaign}/campaign.jsonl`,
    `pictures/${campaign}%2f..%2f${campaign}/${picture}`,
  ]) {
    expect(fileAt(address), address).toBeNull();
  }
});

test('--data-dir chooses where campaigns live, in either spelling', () => {
  const home = resolve('home');
  expect(chooseFolders(['electron', '.'], home)).toEqual({
    campaigns: join(home, 'campaigns'),
    profile: home,
  });
  const chosen = chooseFolders(['electron', '--data-dir', 'my games'], home);
  expect(chosen).toEqual(chooseFolders(['electron', '--data-dir=my games'], home));
  expect(chosen.campaigns).toBe(resolve('my games'));
  expect(chosen.profile).not.toBe(chooseFolders(['--data-dir=other'], home).profile);
  expect(refusalOf(() => chooseFolders(['electron', '--data-dir'], home)).message).toContain(
    'needs a folder',
  );
});
