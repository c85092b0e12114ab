/** Native code cannot be bundled. These stay in node_modules, where npm picks the binary for the system. */
export const ADDONS = ['@myriaddreamin/typst-ts-node-compiler', 'sharp'];

/** What sharp runs on in Electron on Linux. `src-main/imaging/sharp.ts` says why. */
export const SHARP_FOR_LINUX = '@img/sharp-wasm32';
