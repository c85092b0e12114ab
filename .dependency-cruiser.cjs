const TESTS = '\\.(test|testkit)\\.ts$';
// Unanchored, because node_modules may be a link to a folder outside the project.
const ELECTRON = '(^|node_modules/)electron(/|$)';
const GAMES = '(fortunes-wheel|exalted-fate)';

const MAIN_LAYERS = ['desktop', 'cli lan', 'campaign', 'exports imports', 'journal saves imaging', 'engine'];

const RENDERER_LAYERS = [
  'phone',
  'shell display',
  'fortunes-wheel exalted-fate',
  // The features take several rows.
  'world write',
  'journal library',
  'entering forms settings story',
  'oracles',
  'adventure deck exports rules safekeeping seats',
  'imports revising search',
  'campaign',
  // These know no campaign.
  'editor',
  'local table',
  'ui',
];

/**
 * Each folder imports only from itself and the rows below it, so one that is not listed cannot be imported.
 * @param {string} root
 * @param {string[]} rows
 * @returns {import('dependency-cruiser').IForbiddenRuleType[]}
 */
function layers(root, rows) {
  return rows.map((row, index) => ({
    name: `${root}-layers`,
    comment: 'A folder imports only from the rows below its own in .dependency-cruiser.cjs.',
    from: { path: `^${root}/(${row.replaceAll(' ', '|')})/`, pathNot: TESTS },
    to: {
      path: `^${root}/`,
      pathNot: `^${root}/(${['$1', ...rows.slice(index + 1)].join('|').replaceAll(' ', '|')})/`,
    },
  }));
}

/** @type {import('dependency-cruiser').IForbiddenRuleType[]} */
const rules = [
  ...layers('src-main', MAIN_LAYERS),
  ...layers('src-renderer', RENDERER_LAYERS),
  {
    name: 'no-folder-cycles',
    comment: 'Two folders that import each other, even for types, are really one.',
    scope: 'folder',
    from: { path: '^src-.*/' },
    to: { circular: true },
  },
  {
    name: 'one-sharp',
    comment: 'Loaded in any other way, it crashes Electron on Linux.',
    from: { path: '^src-main/(?!imaging/)', pathNot: TESTS },
    to: { path: 'node_modules/sharp/', dependencyTypesNot: ['type-only'] },
  },
  {
    name: 'renderer-not-to-main',
    comment: 'The two sides meet only in src-shared.',
    from: { path: '^src-renderer/' },
    to: { path: '^src-main/' },
  },
  {
    name: 'main-not-to-renderer',
    comment:
      'The two sides meet only in src-shared, and in the tests that put a window before real handlers.',
    from: { path: '^src-main/', pathNot: '^src-main/faults/computer\\.testkit\\.ts$' },
    to: { path: '^src-renderer/' },
  },
  {
    name: 'shared-stands-alone',
    comment: 'The contract depends on neither side.',
    from: { path: '^src-shared/' },
    to: { path: '^src-(main|renderer)/' },
  },
  {
    name: 'engine-stands-alone',
    comment: 'Not even its tests use the rest of src-main.',
    from: { path: '^src-main/engine/.*' + TESTS },
    to: { path: '^src-main/', pathNot: '^src-main/engine/' },
  },
  {
    name: 'no-node-builtins',
    comment: 'The engine and the contract do no I/O, and a sandboxed window has no Node.',
    from: { path: '^(src-shared|src-renderer|src-main/engine)/', pathNot: TESTS },
    to: { dependencyTypes: ['core'] },
  },
  {
    name: 'electron-only-in-desktop',
    comment: 'Everything else also runs under plain Node or in a window.',
    from: { pathNot: '^src-main/desktop/' },
    to: { path: ELECTRON },
  },
  {
    name: 'games-stay-apart',
    comment: 'What both games need belongs outside either folder.',
    from: { path: `^src-.*/${GAMES}[/.]` },
    to: { path: `^src-.*/${GAMES}[/.]`, pathNot: '/$1[/.]' },
  },
  {
    name: 'table-knows-no-game',
    comment: 'The table draws cards and dice, whatever the rules.',
    from: { path: '^src-renderer/table/' },
    to: { path: `^src-.*/${GAMES}[/.]` },
  },
  {
    name: 'no-runtime-cycles',
    comment:
      'A cycle makes the order of loading matter. Imports of types alone are erased, so they may form one.',
    from: {},
    to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'type-import'] } },
  },
  {
    name: 'no-unresolved',
    comment: 'An import that cannot be followed would escape every other rule.',
    from: { path: '^src-' },
    // Electron supplies `electron/main` and its like at run time, so they have no file. A dictionary is only data.
    to: { couldNotResolve: true, pathNot: [ELECTRON, '^@packages/dictionary-'] },
  },
];

/** @type {import('dependency-cruiser').IConfiguration} */
module.exports = {
  forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    doNotFollow: { path: 'node_modules' },
    // scripts/checks/import-rules.mjs makes a second pass, with the tests.
    exclude: { path: TESTS },
    tsConfig: { fileName: 'tsconfig.json' },
    // Types count too: importing one ties two folders together just as much.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'svelte', 'node', 'default', 'types'],
      mainFields: ['module', 'main', 'types'],
    },
  },
};
