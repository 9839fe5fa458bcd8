/** Turns keys of the text table into words. */

import { FIRST_TEXT, type TextKey } from './text.ts';

type Values = Record<string, string | number>;

export class Words {
  /** The owner's replacements. */
  custom: Record<string, string> = {};
  locale: string | undefined;
  #builtIn: Record<string, string> = FIRST_TEXT;

  add(table: Record<string, string>): void {
    this.#builtIn = { ...this.#builtIn, ...table };
  }

  /** Fills each `{name}`. With a `count`, a key ending in its plural category, such as `.one`, is tried first. */
  readonly say = (key: TextKey, values: Values = {}): string => {
    const { count } = values;
    const plural = `${key}.${typeof count === 'number' ? this.#category(count) : 'other'}`;
    const template = this.custom[plural] ?? this.custom[key] ?? this.#builtIn[plural] ?? this.#builtIn[key] ?? key;
    return template.replace(/\{(\w+)\}/g, (whole: string, name: string): string => String(values[name] ?? whole));
  };

  /** The spoken name of a card such as `7H`. */
  card(card: string): string {
    return this.say('card', { rank: this.say(`rank.${card[0]}` as TextKey), suit: this.suit(card[1] ?? '') });
  }

  suit(letter: string): string {
    return this.say(`suit.${letter}` as TextKey);
  }

  game(name: string): string {
    return this.say(`game.${name}` as TextKey);
  }

  /** A card, or the run that it heads. */
  run(card: string, count: number): string {
    return this.say('run', { card: this.card(card), count });
  }

  #category(count: number): string {
    // English needs no Intl, whose first use is slow on a phone.
    if (!this.locale) return count === 1 ? 'one' : 'other';
    return new Intl.PluralRules(this.locale).select(count);
  }
}

export function clockText(seconds: number): string {
  const whole = Math.floor(seconds);
  const two = (value: number): string => String(value % 60).padStart(2, '0');
  const minutes = Math.floor(whole / 60);
  return minutes < 60 ? `${minutes}:${two(whole)}` : `${Math.floor(minutes / 60)}:${two(minutes)}:${two(whole)}`;
}
