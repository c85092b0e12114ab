import type { App } from './app';

/** Makes every write of the app's main process fail with this code, as a full or read-only disk does. */
export async function breakDisk(app: App, code: 'ENOSPC' | 'EROFS' | null) {
  await app.electron.evaluate((_, code) => {
    type Calls = Record<string, (...args: unknown[]) => unknown>;
    const fs = process.getBuiltinModule('node:fs') as unknown as Calls;
    const real = ((globalThis as { realFs?: Calls }).realFs ??= { ...fs });
    const error = () => Object.assign(new Error(String(code)), { code, syscall: 'write' });
    for (const name of ['writeSync', 'writeFileSync', 'write', 'writev']) {
      fs[name] = (...args) => {
        if (!code || args[0] === 1 || args[0] === 2) return real[name]!(...args);
        if (name.endsWith('Sync')) throw error();
        (args.at(-1) as (error: Error) => void)(error());
      };
    }
    process.getBuiltinModule('node:module').syncBuiltinESMExports();
  }, code);
}

export async function choose(app: App, menu: string, item: string) {
  await app.button(menu).click();
  await app.page.getByRole('menuitem', { name: item }).click();
}

export const backupsOn = (app: App) => app.page.getByRole('list', { name: 'Backups' }).getByRole('listitem');

export const troubleOn = (app: App) => app.page.getByRole('region', { name: 'Trouble saving' });
