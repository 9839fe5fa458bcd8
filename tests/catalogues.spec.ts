import { readdirSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { catalogue as catalogueOf, FOLDER, translations } from '../scripts/languages.ts';
import { changedSinceTranslated } from '../scripts/translated-from.ts';
import { Words } from '../www/src/language/words.ts';

const ENGLISH = catalogueOf('en');
const COUNTS = [...Array(200).keys()];
/** These stand for a card, a run or a suit, and so have grammatical forms. */
const NAMES = ['card', 'other', 'cards', 'rank', 'suit', 'first', 'last'];
const FORM = /\|(\w+)=/;
const names = (text) => [...new Set(text.replace(/:\w+\}/g, '}').match(/\{\w*\}?/g))].sort().join();

/** Weblate's library, translate-toolkit, writes exactly these. It leaves out a category that only fractions have. */
function categories(rules) {
  const isForWholeNumbers = (form) => [...COUNTS, 1e6].some((count) => rules.select(count) === form);
  return rules.resolvedOptions().pluralCategories.filter(isForWholeNumbers);
}

/** A message without plural forms has the one form ''. */
function formsByKey(catalogue) {
  const messages = {};
  for (const [name, text] of Object.entries(catalogue)) {
    const [key, form = ''] = name.split('_');
    messages[key] = { ...messages[key], [form]: text };
  }
  return messages;
}

/** What is wrong with one message's forms. */
function faults(key, english, forms, rules) {
  const isPlural = !('' in english);
  const [wanted, needed] = isPlural ? [english.other, categories(rules)] : [english[''], ['']];
  const found = needed.filter((form) => !forms[form]?.trim()).map((form) => `${key} lacks its text ${form}`);
  for (const [form, whole] of Object.entries(forms)) {
    // A form for one number may spell it out.
    const counts = COUNTS.filter((count) => rules.select(count) === form);
    const isExact = isPlural && form !== 'other' && counts.length === 1;
    const choices = [wanted, isExact && wanted.replaceAll('{count}', ''), isExact && form === 'one' && english.one];
    if (!needed.includes(form)) found.push(`${key} has no use for the form "${form}"`);
    if (FORM.test(whole) && !/^(card|run|pile|rank\..|suit\..)$/.test(key)) found.push(`${key} is not a name`);
    for (const text of whole.split(/\|\w+=/)) {
      if (!choices.some((choice) => typeof choice === 'string' && names(choice) === names(text)))
        found.push(`${key} ${form} has ${names(text)}, not ${names(wanted)}`);
      if (text.split('\n').length !== wanted.split('\n').length) found.push(`${key} has another number of lines`);
    }
  }
  return found;
}

/** Requests for a grammatical form that no name has, or of something that is not a name. */
function vainRequests(catalogue) {
  const all = Object.values(catalogue).join('\n');
  const isMet = ([, name, form]) => NAMES.includes(name) && all.includes(`|${form}=`);
  return [...all.matchAll(/\{(\w+):(\w+)\}/g)].filter((request) => !isMet(request)).map(([whole]) => whole);
}

for (const file of readdirSync(FOLDER)) {
  test(`${file} has the keys, placeholders and forms that it needs`, () => {
    const rules = new Intl.PluralRules(file.replace('.json', ''));
    const catalogue = catalogueOf(file.replace('.json', ''));
    const [source, messages] = [ENGLISH, catalogue].map(formsByKey);
    expect(Object.keys(messages).filter((key) => !(key in source))).toEqual([]);
    expect(Object.entries(source).flatMap(([key, forms]) => faults(key, forms, messages[key] ?? {}, rules))).toEqual(
      [],
    );
    expect(vainRequests(catalogue)).toEqual([]);
    // Someone who steers by voice says what they see.
    for (const [form, shown] of Object.entries(messages['stock.left']))
      expect(messages['stock.name'][form].toLowerCase()).toContain(shown.toLowerCase());
  });
}

test('no English has changed since it was translated', () => {
  expect(changedSinceTranslated(ENGLISH), 'translate these again, and run ./x translated').toEqual([]);
  expect(changedSinceTranslated({ ...ENGLISH, undo: 'Take back' })).toEqual(['undo']);
});

test('a card takes the article and the case that its sentence needs', () => {
  const moved = (tag, count) => {
    const words = new Words(translations()[tag]);
    return words.say('gain.stack', { card: words.run('QH', count), other: words.card('KS') });
  };
  expect(moved('fr', 1)).toContain('la dame de cœur sur le roi de pique');
  expect(moved('ru', 1)).toContain('даму червей на короля пик');
  expect(moved('pl', 1)).toContain('damę kier na król');
  for (const tag of Object.keys(translations())) expect(moved(tag, 3)).not.toMatch(/[{|]/);
});
