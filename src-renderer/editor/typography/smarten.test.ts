import { expect, test } from 'vitest';
import { smarten } from './smarten';

function type(keys: string): string {
  return [...keys].reduce((before, key) => {
    const line = before + key;
    const change = smarten(line);
    if (change) expect(line.slice(-change.typed.length)).toBe(change.typed);
    return change ? line.slice(0, -change.typed.length) + change.set : line;
  }, '');
}

test.each([
  [`"Go home," he said. "There's nothing here."`, '“Go home,” he said. “There’s nothing here.”'],
  [`'Go home,' he said, 'to the boys' boat.'`, '‘Go home,’ he said, ‘to the boys’ boat.’'],
  [`"'Run,' she said, 'now.'"`, '“‘Run,’ she said, ‘now.’”'],
  [`"But I--" He turned--"No!"`, '“But I—” He turned—“No!”'],
  [`'I can't--' He turned--'No!'`, '‘I can’t—’ He turned—‘No!’'],
  [`"Well..." And then..."Go."`, '“Well…” And then…“Go.”'],
  [`"'Tis late, and 'twas later. Get 'em!"`, '“’Tis late, and ’twas later. Get ’em!”'],
  [`''Tis late. Stop 'em.'`, '‘’Tis late. Stop ’em.’'],
  [`Get 'em--"No"`, 'Get ’em—“No”'],
  [`"Get 'em"`, '“Get ’em”'],
  [`'Tissue,' 'Embers,' 'er'`, '‘Tissue,’ ‘Embers,’ ‘er’'],
  [`rock 'n' roll`, 'rock ’n’ roll'],
  [`the '90s, the flood of '47. '12 men came.'`, 'the ’90s, the flood of ’47. ‘12 men came.’'],
  [`("so") *"Run"* "*Run*" ""`, '(“so”) *“Run”* “*Run*” “”'],
  [`"Ask \ufffc" \ufffc's`, '“Ask \ufffc” \ufffc’s'],
  [`one\n"two"`, 'one\n“two”'],
  ['1847--1850, well-kept, so---no, a - b', '1847–1850, well-kept, so—no, a - b'],
])('%s', (keys, set) => expect(type(keys)).toBe(set));
