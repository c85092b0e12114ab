import Module from 'node:module';

type Resolve = (specifier: string, context: object) => unknown;

/** Electron's Node has this, and the oldest Node that we support does not. */
interface Hooked {
  registerHooks(hooks: { resolve(specifier: string, context: object, next: Resolve): unknown }): {
    deregister(): void;
  };
}

// Electron on Linux loads the system's GLib, and sharp's native build, which has its own, then crashes the app
// (electron/electron#46323). When that build cannot be found, sharp takes its WebAssembly one.
const hiding =
  process.platform === 'linux' && process.versions.electron
    ? (Module as unknown as Hooked).registerHooks({
        resolve: (specifier, context, next) =>
          next(specifier.startsWith('@img/sharp-linux') ? '@img/sharp-hidden' : specifier, context),
      })
    : undefined;

/** It cannot set text, which the WebAssembly build lacks. */
export const { default: sharp } = await import('sharp');

hiding?.deregister();
