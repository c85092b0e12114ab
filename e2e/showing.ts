import { join } from 'node:path';
import type { Page } from '@playwright/test';
import sharp from 'sharp';
import type { App } from './app';

export async function choose(app: App, menu: string | RegExp, item: string) {
  await app.button(menu).last().click();
  await app.page.getByRole('menuitem', { name: item }).click();
}

/** Blue on the left, and magenta on the right. */
export async function pickPicture(app: App) {
  const shapes = '<path d="M0 0h400v600H0z" fill="#00f"/><path d="M400 0h400v600H400z" fill="#f0f"/>';
  const file = join(app.home, 'The Sound.png');
  await sharp(
    Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="800" height="600">${shapes}</svg>`),
  ).toFile(file);
  await app.page.getByRole('dialog').locator('[type=file]').setInputFiles(file);
}

export function coloursOn(display: Page, role: 'region' | 'application' = 'region') {
  return display
    .getByRole(role, { name: /^Map(:| of) The Sound$/ })
    .locator('canvas')
    .evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
      const found = new Set<string>();
      for (let at = 0; at < data.length; at += 4)
        if (data[at + 2]! > 235 && data[at + 1]! < 20) found.add(data[at]! < 128 ? 'blue' : 'magenta');
      return [...found];
    });
}
