import type { Settings } from '#catalogue';

export type LanguageTag = Exclude<Settings['language'], 'auto'>;

/** Each language in its own words, in the picker's order. */
export const LANGUAGE_NAMES: Record<LanguageTag, string> = {
  de: 'Deutsch',
  en: 'English',
  es: 'Español',
  fr: 'Français',
  it: 'Italiano',
  nl: 'Nederlands',
  pl: 'Polski',
  pt: 'Português',
  sv: 'Svenska',
  tr: 'Türkçe',
  ru: 'Русский',
  ar: 'العربية',
  ja: '日本語',
  ko: '한국어',
  'zh-Hans': '简体中文',
  'zh-Hant': '繁體中文',
};
