import { defineConfig } from '@playwright/test';

/** These install the packages elsewhere, build an old release or start other browsers, which takes minutes. */
const SHIPPING = /@shipping|bundlers\.spec|other-browsers\.spec/;

export default defineConfig({
  testDir: 'tests',
  projects: [
    { name: 'game', grepInvert: SHIPPING },
    { name: 'shipping', grep: SHIPPING },
  ],
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  timeout: 180_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1280, height: 800 },
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    actionTimeout: 15_000,
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
});
