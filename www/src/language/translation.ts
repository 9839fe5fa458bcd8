import type { Catalogue, Translation } from './catalogue.ts';
import { isRightToLeft } from './direction.ts';

/** `locale` is what was asked for, with its region. */
export function translationOf(tag: string, texts: Catalogue, locale: Intl.Locale): Translation {
  const rules = new Intl.PluralRules(tag);
  return {
    tag,
    // The cards and the meters have Western digits, so all else does.
    locale: isRightToLeft(tag) ? new Intl.Locale(locale, { numberingSystem: 'latn' }).toString() : locale.toString(),
    isRightToLeft: isRightToLeft(tag),
    find: (key, count) => texts[key] || texts[`${key}_${rules.select(count)}`] || texts[`${key}_other`],
  };
}
