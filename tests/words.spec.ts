import { readFileSync } from 'node:fs';
import { FIRST_TEXT } from '../www/src/language/en/first.ts';
import { LATER_TEXT } from '../www/src/language/en/later.ts';
import { fromLaterParts } from '../www/src/language/released-later.ts';
import { Words } from '../www/src/language/words.ts';
import { expect, FIRST_DEAL, test } from './support/fixtures.ts';
import { position } from './support/tool.ts';

const KEYS = Object.keys({ ...FIRST_TEXT, ...LATER_TEXT });

function wordsWith(custom, locale) {
  const words = Object.assign(new Words(), { custom, locale });
  words.add(LATER_TEXT, fromLaterParts);
  return words;
}

test('every key of the first release still replaces something', () => {
  const released = readFileSync('tests/data/text-keys-v1.txt', 'utf8').trim().split('\n');
  const isHeard = (key) => {
    const { say } = wordsWith({ [key]: '§' });
    return KEYS.some((asked) => [1, 2].some((count) => say(asked, { count }).includes('§')));
  };
  expect(released.length).toBeGreaterThan(350);
  expect(released.filter((key) => !isHeard(key))).toEqual([]);
});

test('a sentence that was built from parts takes the owner’s parts', () => {
  const values = { step: 1, steps: 3, suit: 'cœurs' };
  const said = (custom) => wordsWith(custom).say('step.joinSuit', values);
  expect(said({})).toBe('Step 1 of 3 to join the cœurs');
  expect(said({ 'goal.joinSuit': 'réunir les {suit}' })).toBe('Step 1 of 3 to réunir les cœurs');
  expect(said({ 'hint.step': '{step}/{steps}: {goal}' })).toBe('1/3: join the cœurs');
  expect(said({ 'hint.step': 'x', 'step.joinSuit': 'Étape {step}' })).toBe('Étape 1');
});

test('no plural form collides with another key, and each message takes its own language’s plurals', () => {
  for (const key of KEYS.filter((name) => /\.(zero|one|two|few|many|other)$/.test(name))) {
    const { say } = wordsWith({ [key]: '§' });
    for (const values of [{}, { count: 1 }, { count: 2 }]) expect(say(key.replace(/\.\w+$/, ''), values)).not.toBe('§');
  }
  expect(wordsWith({}, 'fr').say('stock.left', { count: 0 })).toBe('0 deals left');
  const polish = wordsWith({ 'stock.left.few': 'kilka', 'stock.left': 'wiele' }, 'pl');
  expect([3, 5].map((count) => polish.say('stock.left', { count }))).toEqual(['kilka', 'wiele']);
});

test('Hint keeps its name in the list of keys and after the text is set', async ({ player, page }) => {
  await player.open(FIRST_DEAL);
  await page.keyboard.press('?');
  await expect(player.find('.keys dd', { hasText: /^Hint$/ })).toBeVisible();
  await page.keyboard.press('Escape');
  await player.element.evaluate((game) => Object.assign(game, { text: { undo: 'Oops' } }));
  await expect(player.action('hint')).toHaveText('Hint');
});

test('an empty stock has no deals left where zero is singular and the text is English', async ({ player }) => {
  await player.open(FIRST_DEAL);
  await player.element.evaluate((game) => game.setAttribute('lang', 'hi'));
  await player.call('load', position('no move and no stock'));
  await expect(player.action('deal')).toHaveAttribute('aria-label', 'Deal a row, 0 deals left');
});
