/**
 * Turns keys into words. A message is a whole sentence or label, in which `{name}` is filled in. One that is given a
 * `count` may have a form for each plural category, which an owner replaces as `KEY.one`, `KEY.few` and so on.
 */

import type { GameName } from '#catalogue';
import { rankOf, suitOf } from '../card.ts';
import type { Message, Say, TextKey, Translation, Values } from './catalogue.ts';
import { FIRST_TEXT } from './en/first.ts';
import { fromParts, type Part } from './released.ts';

function fill(template: string, values: Values): string {
  return template.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

function category(language: string | undefined, count: number): Intl.LDMLPluralRule {
  // English needs no Intl, whose first use is slow on a phone.
  if (!language || language === 'en') return count === 1 ? 'one' : 'other';
  return new Intl.PluralRules(language).select(count);
}

export class Words {
  /** The owner's replacements. */
  custom: Record<string, string> = {};
  /** Of the translation, or else of the owner's replacements. */
  locale: string | undefined;
  translation: Translation | undefined;
  hasLocalLetters = true;
  #messages: Record<string, Message> = FIRST_TEXT;
  #fromParts = fromParts;

  add(messages: Record<string, Message>, parts: typeof fromParts): void {
    this.#fromParts = parts;
    this.#messages = { ...this.#messages, ...messages };
  }

  use(translation: Translation | undefined, ownersLocale: string | undefined): void {
    [this.translation, this.locale] = [translation, translation?.locale ?? ownersLocale];
  }

  has(key: string): key is TextKey {
    return Object.hasOwn(this.#messages, key);
  }

  readonly say: Say = (key, values = {}) => this.replacement(key, values) ?? fill(this.#builtIn(key, values), values);

  /** The message as the owner has it, if they have changed it. */
  replacement(key: TextKey, values: Values = {}): string | undefined {
    return this.#owners(key, values) ?? this.#fromOwnersParts(key, this.#builtIn(key, values), values);
  }

  /** The spoken name of a card such as `7H`. */
  card(card: string): string {
    return this.say('card', { rank: this.say(`rank.${rankOf(card)}`), suit: this.suit(card) });
  }

  /** Of a card, or of a suit's letter. */
  suit(card: string): string {
    return this.say(`suit.${suitOf(card)}`);
  }

  game(name: GameName): string {
    return this.say(`game.${name}`);
  }

  /** A card, or the run that it heads. */
  run(card: string, count: number): string {
    return this.say('run', { card: this.card(card), count });
  }

  #builtIn(key: string, { count }: Values): string {
    const translated =
      (this.hasLocalLetters || !key.startsWith('index.')) && this.translation?.find(key, Number(count));
    const message = translated || (this.#messages[key] ?? key);
    return typeof message === 'string' ? message : (message[category('en', Number(count))] ?? message.other);
  }

  #owners(key: string, values: Values): string | undefined {
    const { count } = values;
    const form = typeof count === 'number' ? `${key}.${category(this.locale, count)}` : key;
    const text = (this.has(form) ? undefined : this.custom[form]) ?? this.custom[key];
    return text === undefined ? undefined : fill(text, values);
  }

  #fromOwnersParts(key: TextKey, english: string, all: Values): string | undefined {
    let isReplaced = false;
    const part: Part = (name, text = this.#builtIn(name, all), values = all) => {
      const owners = this.#owners(name, values);
      isReplaced ||= owners !== undefined;
      return owners ?? fill(text, values);
    };
    const sentence = this.#fromParts(key, english, all, part);
    return isReplaced ? sentence : undefined;
  }
}

export function clockText(seconds: number): string {
  const whole = Math.floor(seconds);
  const two = (value: number): string => String(value % 60).padStart(2, '0');
  const minutes = Math.floor(whole / 60);
  return minutes < 60 ? `${minutes}:${two(whole)}` : `${Math.floor(minutes / 60)}:${two(minutes)}:${two(whole)}`;
}
