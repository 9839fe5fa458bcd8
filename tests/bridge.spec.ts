import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { dispatch, initSync } from '../www/generated/game.js';

test('a malformed intent is an error that names its kind', () => {
  initSync({ module: readFileSync('www/generated/game_bg.wasm') });
  for (const intent of [
    { kind: 'shuffle' },
    { kind: 'do', command: 'cheat' },
    { kind: 'goTo', cursor: -1 },
    { kind: 'press', x: 1 },
    { kind: 'answer', id: 1, answer: Uint8Array.of(255, 255) },
  ]) {
    expect(() => dispatch(intent)).toThrow(`malformed intent "${intent.kind}"`);
  }
  expect(() => dispatch({ kind: 'do', command: 'undo' })).toThrow('no game is open');
});
