import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { serve } from '../../scripts/server.ts';
import { instrument } from './in-page.ts';
import { Player } from './player.ts';

export { expect, Player };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
/** Two suits, seed 1. The columns end in 2S 8S 7S 4H JH TH 5H 5H 2H 3H. */
export const FIRST_DEAL = { suits: 2, seed: 1 };

export const test = base.extend({
  /** Console errors that a test brings on itself. */
  expectedErrors: [/^$/, { option: true }],

  context: async ({ context, expectedErrors }, use) => {
    const errors = [];
    context.on('weberror', (error) => errors.push(error.error().stack));
    context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    context.on(
      'request',
      (request) => /^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url()) && errors.push(request.url()),
    );
    await context.addInitScript(instrument);
    await use(context);
    expect(errors.filter((error) => !expectedErrors.test(error))).toEqual([]);
  },

  /** Starts servers, each on an origin of its own. */
  host: async ({ context: _ }, use) => {
    const servers = [];
    await use(async (options) => servers[servers.push(await serve({ root: 'dist', ...options })) - 1]);
    await Promise.all(servers.map((server) => server.close()));
  },

  player: async ({ page, host }, use) => use(new Player(page, (await host()).origin)),

  /** A folder outside the checkout. */
  scratch: async ({ context: _ }, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'spider-'));
    await use(folder);
    rmSync(folder, { recursive: true, force: true });
  },
});

export const html = (body) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Host</title><link rel="icon" href="data:,">${body}`;
