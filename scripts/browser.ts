/** Chromium, for the scripts that look at the site. */

import { type Browser, chromium, type Page } from '@playwright/test';
import type { SpiderSolitaireElement } from '../www/src/api.d.ts';

declare global {
  /** The element, in a page opened by `openGame`. */
  const game: SpiderSolitaireElement;
}

export function launch(): Promise<Browser> {
  return chromium.launch({ executablePath: process.env.CHROMIUM });
}

export async function openGame(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await page.evaluate(async () => {
    await customElements.whenDefined('spider-solitaire');
    Object.assign(window, { game: document.querySelector('spider-solitaire') });
    await game.ready;
  });
}
