import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { ENGLISH, FOLDER } from '../scripts/languages.ts';

const COUNTS = [...Array(200).keys()];
const names = (text) => [...new Set(text.match(/\{\w*\}?/g))].sort().join();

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
  const wanted = typeof english === 'string' ? english : english.other;
  const isPlural = typeof english !== 'string' || (wanted.includes('{count}') && !('' in forms));
  const needed = isPlural ? [...new Set([...COUNTS.map((count) => rules.select(count)), 'other'])] : [''];
  // Any language may have a form for exactly one.
  const allowed = isPlural ? [...rules.resolvedOptions().pluralCategories, 'one'] : [''];
  const found = needed.filter((form) => !forms[form]?.trim()).map((form) => `${key} lacks its text ${form}`);
  for (const [form, text] of Object.entries(forms)) {
    const counts = COUNTS.filter((count) => rules.select(count) === form);
    // A form for one number may spell it out, and a run is never as long as 21.
    const isExact = isPlural && form !== 'other' && (counts.length <= 1 || key === 'run');
    const choices = [wanted, isExact && wanted.replaceAll('{count}', ''), isExact && form === 'one' && english.one];
    if (!allowed.includes(form)) found.push(`${key} has no use for the form "${form}"`);
    else if (!choices.some((choice) => typeof choice === 'string' && names(choice) === names(text)))
      found.push(`${key} ${form} has ${names(text)}, not ${names(wanted)}`);
    if (text.split('\n').length !== wanted.split('\n').length) found.push(`${key} has another number of lines`);
  }
  return found;
}

for (const file of readdirSync(FOLDER)) {
  test(`${file} has the keys, placeholders and plural forms that it needs`, () => {
    const rules = new Intl.PluralRules(file.replace('.json', ''));
    const [source, messages] = [ENGLISH, JSON.parse(readFileSync(`${FOLDER}/${file}`, 'utf8'))].map(formsByKey);
    expect(Object.keys(messages).filter((key) => !(key in source))).toEqual([]);
    expect(
      Object.entries(source).flatMap(([key, english]) =>
        faults(key, english[''] ?? english, messages[key] ?? {}, rules),
      ),
    ).toEqual([]);
  });
}
