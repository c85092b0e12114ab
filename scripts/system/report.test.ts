import { expect, test } from 'vitest';
import { refuseOtherNodes } from './report.mjs';

test.each(['18.20.8', '20.18.3', '21.7.3', '22.0.0', '22.11.0'])('Node %s is refused by name', (version) => {
  expect(() => refuseOtherNodes(version)).toThrow(`This is Node ${version}. Wheelhouse needs Node 22.12`);
});

test.each(['20.19.0', '22.12.0', '23.0.0', '24.1.0'])('Node %s will do', (version) => {
  expect(() => refuseOtherNodes(version)).not.toThrow();
});
