import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

test('every rule that a screen links to is a heading of the rules page', () => {
  const page = readFileSync(join(import.meta.dirname, '../../docs/rules/fortunes-wheel.md'), 'utf8');
  const links = readdirSync(import.meta.dirname, { recursive: true })
    .filter((file) => file.endsWith('.svelte'))
    .flatMap((file) => [
      ...readFileSync(join(import.meta.dirname, file), 'utf8').matchAll(/\brule(?:="|: ')([^"']+)/g),
    ])
    .map((match) => match[1]);
  expect(links.length).toBeGreaterThan(20);
  expect(links.filter((heading) => !page.includes(`### ${heading}\n`))).toEqual([]);
});
