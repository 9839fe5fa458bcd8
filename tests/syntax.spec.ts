import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { parseSync, Visitor } from 'rolldown/utils';

test('the scripts hold no static block or lookbehind, which Safari 15.4 cannot parse', () => {
  const found = [];
  for (const name of readdirSync('dist/assets').filter((file) => file.endsWith('.js'))) {
    new Visitor({
      StaticBlock: () => found.push(`${name}: a static block`),
      Literal: ({ regex }) => /\(\?<[=!]/.test(regex?.pattern ?? '') && found.push(`${name}: /${regex.pattern}/`),
    }).visit(parseSync(name, readFileSync(`dist/assets/${name}`, 'utf8')).program);
  }
  expect(found).toEqual([]);
});
