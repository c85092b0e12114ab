import { expect, test } from 'vitest';
import { decideSandbox } from './sandbox.mjs';

const lockedDown = {
  isRoot: false,
  helper: '/e/chrome-sandbox',
  helperIsSetuid: false,
  hasUserNamespaces: false,
};

test('only root runs without the sandbox', () => {
  expect(decideSandbox({ ...lockedDown, isRoot: true })).toEqual(['--no-sandbox']);
  expect(decideSandbox({ ...lockedDown, helperIsSetuid: true })).toEqual([]);
  expect(decideSandbox({ ...lockedDown, hasUserNamespaces: true })).toEqual([]);
});

test('a user who can have no sandbox is given the command that fixes it', () => {
  expect(() => decideSandbox(lockedDown)).toThrow(
    'sudo chown root "/e/chrome-sandbox" && sudo chmod 4755 "/e/chrome-sandbox"',
  );
});
