/** Holds the built styles and scripts to the oldest browsers that the README names, by MDN's tables. */

import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from '@playwright/test';
import { parseSync, Visitor } from 'rolldown/utils';
import { bundleCss } from '../scripts/bundle.ts';

const MDN = createRequire(import.meta.url)('@mdn/browser-compat-data');
const OLDEST = { chrome: 109, firefox: 115, safari: 16.4 };
/** The game looks nearly the same without these. */
const COSMETIC = /^(forced-color-adjust|scrollbar-width|word-break:auto-phrase|font-family:ui-monospace|:*-)/;
/** themes.css has other values for a browser that lacks it, and moments.css only loses a tint. */
const MIXERS = ['themes.css', 'moments.css'];
/** Methods of the game's own, and one that is looked for before it is called. */
const SAFE_CALLS = ['draw', 'configure', 'share'];

function isTooNew({ __compat: { support } }) {
  const has = (oldest) => (one) =>
    !one.flags && !one.prefix && Number.parseFloat(String(one.version_added).replace('≤', '')) <= oldest;
  return Object.entries(OLDEST).some(([browser, oldest]) => ![support[browser]].flat().some(has(oldest)));
}

function cssFaults(whole) {
  // A declaration may follow one that older browsers take in its place.
  const css = whole.replace(/([{;](?:-webkit-)?([a-z-]+):[^;{}]+);\2:[^;{}]+/g, '$1');
  const { properties, selectors, types, 'at-rules': rules } = MDN.css;
  const functions = Object.assign({}, types.color, types.image, types.gradient, types['easing-function'], types);
  const lookUp = (pattern, find) =>
    [...css.matchAll(pattern)].filter(([, ...names]) => find(...names)?.__compat && isTooNew(find(...names)));
  const found = [
    ...lookUp(/[{;]([a-z-]+)(?=:)/g, (name) => properties[name]),
    ...lookUp(/[{;]([a-z-]+):([a-z-]+)/g, (name, value) => properties[name]?.[value]),
    ...lookUp(/::?([a-z-]+)(?=[^;{}]*\{)/g, (name) => selectors[name]),
    ...lookUp(/([a-z-]+)\(/g, (name) => functions[name]),
    ...lookUp(/@([a-z-]+)/g, (name) => rules[name]),
    // Forms that the tables do not list by name: a thickness in the shorthand, a ratio as one number, and nesting.
    ...css.matchAll(/text-decoration:[^;}]*\d|aspect-ratio ?[:<>=]+ ?[\d.]+\)|[{;}]&/g),
  ];
  return found.map(([text]) => text.replace(/^[{;]/, ''));
}

/** The names of methods and constructors that are too new wherever they are found. */
function newNames() {
  const features = Object.entries({ ...MDN.api, ...MDN.javascript.builtins, ...MDN.javascript.builtins.Intl }).flatMap(
    ([name, owner]) => [
      [name, owner],
      ...Object.entries(owner).map(([member, feature]) => [member.replace(/_static$/, ''), feature]),
    ],
  );
  const known = features.filter(([, feature]) => feature?.__compat);
  const old = new Set(known.filter(([, feature]) => !isTooNew(feature)).map(([name]) => name));
  return new Set(
    known.filter(([name, { __compat }]) => !old.has(name) && isInEveryBrowser(__compat)).map(([name]) => name),
  );
}

/** What only one browser has is not written by mistake, and its names are often the game's own too. */
function isInEveryBrowser({ support }) {
  return Object.keys(OLDEST).every((browser) => [support[browser]].flat()[0].version_added);
}

function scriptFaults(code, names) {
  const found = [];
  const noteCall = ({ callee, optional }) => {
    const name = callee.property?.name ?? callee.name;
    // The shortest names are the minifier's.
    if (!optional && name?.length > 3 && names.has(name)) found.push(name);
  };
  new Visitor({
    CallExpression: noteCall,
    NewExpression: noteCall,
    // An older Safari must be able to parse the script, to say that it is too old.
    StaticBlock: () => found.push('a static block'),
    Literal: ({ regex }) => /\(\?<[=!]/.test(regex?.pattern ?? '') && found.push('a lookbehind'),
  }).visit(parseSync('script.js', code).program);
  return found;
}

test('the styles use nothing that the oldest browsers lack', async () => {
  const sample =
    'a:has(b){text-decoration:underline 2px;color:color-mix(in srgb,red,blue)}@container (min-aspect-ratio:1.15){}';
  expect(cssFaults(sample)).toHaveLength(4);
  for (const name of readdirSync('www/styles')) {
    if (readFileSync(`www/styles/${name}`, 'utf8').includes('@import')) continue;
    const css = await bundleCss(`www/styles/${name}`);
    const isHarmless = (one) => COSMETIC.test(one) || (one === 'color-mix(' && MIXERS.includes(name));
    expect
      .soft(
        cssFaults(css).filter((one) => !isHarmless(one)),
        name,
      )
      .toEqual([]);
  }
});

test('nor do the scripts', () => {
  const names = newNames();
  expect(scriptFaults('list.toSorted(); Promise.withResolvers(); /(?<=a)/', names)).toHaveLength(3);
  const scripts = readdirSync('dist/assets').filter((file) => file.endsWith('.js'));
  const found = scripts.flatMap((file) => scriptFaults(readFileSync(`dist/assets/${file}`, 'utf8'), names));
  expect([...new Set(found)].filter((one) => !SAFE_CALLS.includes(one))).toEqual([]);
});
