import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ENGLISH, englishPart, TEXT_KEYS } from '../scripts/languages.ts';
import { Words } from '../www/src/language/words.ts';
import { expect, FIRST_DEAL, test } from './support/fixtures.ts';
import { position } from './support/tool.ts';

const wordsWith = (custom, locale) => Object.assign(new Words(ENGLISH), { custom, locale });

test('a view of the first download cannot say a message that comes later', ({ scratch }) => {
  cpSync('www', join(scratch, 'www'), { recursive: true });
  symlinkSync(resolve('node_modules'), join(scratch, 'node_modules'));
  const view = (key) => `export const ${key} = ({ words }: FirstContext): string => words.say('${key}');\n`;
  const source = `import type { FirstContext } from './view.ts';\n${view('undo')}${view('settings')}`;
  writeFileSync(join(scratch, 'www/src/early.ts'), source);
  const check = () =>
    execFileSync('node_modules/.bin/tsc', ['--project', 'www', '--pretty', 'false'], {
      cwd: scratch,
      encoding: 'utf8',
    });
  let errors = '';
  try {
    check();
  } catch ({ stdout }) {
    errors = stdout;
  }
  expect(errors.match(/^\S+\(\d+/gm)).toEqual(['www/src/early.ts(3']);
  expect([englishPart('first').undo, englishPart('later').settings]).toEqual(['Undo', 'Settings']);
});

test('nor does the later script name a message that comes with the last', () => {
  const script = readdirSync('dist/assets').find((name) => name.startsWith('later-'));
  const literals = [...readFileSync(`dist/assets/${script}`, 'utf8').matchAll(/[`"'](\w+\.[\w.-]*)(\$\{|[`"'](?!:))/g)];
  const keys = Object.keys(englishPart('last')).map((name) => name.split('_')[0]);
  const isNamed = ([, text, end]) => keys.some((key) => (end === '${' ? key.startsWith(text) : key === text));
  expect(literals.map(([, text]) => text)).toEqual(expect.arrayContaining(['hint.thinking', 'gain.']));
  expect(literals.filter(isNamed).map(([, text]) => text)).toEqual([]);
});

test('no plural form collides with another key, and each message takes its own language’s plurals', () => {
  for (const key of TEXT_KEYS.filter((name) => /\.(zero|one|two|few|many|other)$/.test(name))) {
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
