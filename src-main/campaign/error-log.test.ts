import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from './campaign.testkit';
import { ErrorLog } from './error-log';

function inTempFolder() {
  const [log, folder] = [new ErrorLog(), tempFolder()];
  log.keepIn(folder);
  return { log, folder };
}

test('an error is noted by its kind and place, and nothing that its message quotes', () => {
  const { log } = inTempFolder();
  const message = 'Marmalade\n    at marmalade (/home/marmalade/marmalade.js:1:1)';
  log.note('journal:add', new TypeError(message));
  log.note('window', { name: 'Marmalade', message: 'Marm', stack: `Error: ${message}` });
  log.note('main', 'Marmalade');
  log.noteRefusal('archive:save', { code: 'disk', message });
  log.noteRefusal('campaign:command', { code: 'no-cards', message });
  expect(log.latest(9).map((line) => line.slice(25))).toEqual([
    expect.stringMatching(/^journal:add: TypeError < error-log\.test\.ts:\d+:\d+ < /),
    'window: Error',
    'main: Error',
    'archive:save: disk',
  ]);
  expect(log.latest(9).join()).not.toMatch(/marmalade|[/\\]/i);
});

test('the log never outgrows two small files', () => {
  const { log, folder } = inTempFolder();
  for (let count = 0; count < 1_000; count++) log.noteEvent('main', 'x'.repeat(1_000));
  expect(readdirSync(folder)).toEqual(['errors.log', 'errors.log.old']);
  for (const name of readdirSync(folder)) expect(statSync(join(folder, name)).size).toBeLessThan(252_000);
});
