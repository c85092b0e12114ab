/** Native code cannot be bundled. These stay in node_modules, where npm picks the binary for the system. */
export const ADDONS = ['@myriaddreamin/typst-ts-node-compiler', 'sharp'];
