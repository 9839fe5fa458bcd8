import type { Words } from './words.ts';

/** Only all is 100%, and only none is 0%. */
export function percentText({ locale }: Words, rate: number): string {
  const shown = rate > 0 && rate < 1 ? Math.min(Math.max(rate, 0.001), 0.999) : Math.max(rate, 0);
  return shown.toLocaleString(locale ?? 'en', {
    style: 'percent',
    maximumFractionDigits: shown > 0.99 || shown < 0.01 ? 1 : 0,
  });
}

/** Only a certainty is all or nothing, as on the meter. */
export function chanceText(words: Words, chance: number): string {
  return percentText(words, chance > 0 && chance < 1 ? Math.min(Math.max(chance, 0.01), 0.99) : chance);
}
