/**
 * Fails the build if an entry would load Electron, which a chunk shared with the app could make it do.
 * @param {string} entry the output file that has to run under plain Node
 * @returns {import('vite').Plugin}
 */
export function plainNodeEntry(entry) {
  return {
    name: 'wheelhouse:plain-node-entry',
    generateBundle(_options, bundle) {
      const reached = new Set([entry]);
      for (const name of reached) {
        const chunk = bundle[name];
        if (chunk?.type !== 'chunk') continue;
        for (const imported of [...chunk.imports, ...chunk.dynamicImports]) {
          if (/^electron($|\/)/.test(imported)) {
            this.error(`${entry} must run under plain Node, but ${name} imports ${imported}.`);
          }
          reached.add(imported);
        }
      }
    },
  };
}
