import { defineConfig } from '@playwright/test';
import usual from '../../playwright.config.ts';

export default defineConfig(usual, {
  testDir: '.',
  outputDir: '../../test-results',
  workers: 1,
  use: { actionTimeout: 30_000, screenshot: 'only-on-failure' },
});
