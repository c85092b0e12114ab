import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import config from '../../.dependency-cruiser.cjs';
import { copyFolder } from '../copy-folder.mjs';
import { runTool } from '../system/processes.mjs';

const SOURCES = ['src-main', 'src-renderer', 'src-shared'];
const ALSO_IMPORTED = ['resources', 'scripts', 'docs', 'package.json', 'tsconfig.json'];

/** Tests may reach across folders to set a scene, so the rules for folders leave them out. */
const WITH_TESTS = {
  forbidden: config.forbidden?.filter((rule) => !('scope' in rule)),
  options: { ...config.options, exclude: undefined },
};

/**
 * dependency-cruiser reads a component after compiling it, when its imports of types are gone. So it is given a copy
 * of the sources in which each component is only its scripts.
 * @param {string} root
 * @param {string} copy
 */
function copySources(root, copy) {
  rmSync(copy, { recursive: true, force: true });
  for (const name of [...SOURCES, ...ALSO_IMPORTED].filter((each) => existsSync(path.join(root, each))))
    copyFolder(path.join(root, name), path.join(copy, name));
  for (const name of readdirSync(copy, { recursive: true, encoding: 'utf8' })) {
    const file = path.join(copy, name);
    if (!file.endsWith('.svelte')) continue;
    const scripts = readFileSync(file, 'utf8').matchAll(/<script(?:"[^"]*"|[^">])*>(.*?)<\/script>/gs);
    writeFileSync(`${file}.ts`, [...scripts].map(([, code]) => code).join('\n'));
    rmSync(file);
  }
}

/**
 * @param {string} root
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<number>} zero if every rule holds
 */
export async function checkImports(root, options) {
  const cwd = path.join(root, '.cache', 'imports');
  copySources(root, cwd);
  let failures = 0;
  for (const rules of [WITH_TESTS, config]) {
    writeFileSync(path.join(cwd, 'rules.json'), JSON.stringify(rules));
    const args = ['--config', 'rules.json', ...SOURCES];
    failures += await runTool('dependency-cruiser:depcruise', args, { ...options, cwd });
  }
  return Math.min(failures, 1);
}
