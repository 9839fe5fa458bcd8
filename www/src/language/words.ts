/**
 * Turns keys into words. A message is a whole sentence or label, in which `{name}` is filled in. One that is given a
 * `count` may have a form for each plural category, which an owner replaces as `KEY.one`, `KEY.few` and so on. Where
 * the game on the table needs other words, they are under its name or its kind, as `wasp.KEY` or `open.KEY`. A name
 * may list its grammatical forms, as `dame|the=la dame`, and a sentence asks for one as `{card:the}`.
 */
import type { GameName } from '#catalogue';
import { rankOf, suitOf } from '../card.ts';
import type { Catalogue, FirstKey, Name, TextKey, Translation, Values } from './catalogue.ts';

function category(language: string | undefined, count: number): Intl.LDMLPluralRule {
  // English needs no Intl, whose first use is slow on a phone.
  if (!language || language === 'en') return count === 1 ? 'one' : 'other';
  return new Intl.PluralRules(language).select(count);
}

/** `Key` is what it can say. */
export class Words<in Key extends TextKey = TextKey> {
  /** The owner's replacements. */
  custom: Record<string, string> = {};
  /** Of the translation, or else of the owner's replacements. */
  locale: string | undefined;
  translation: Translation | undefined;
  hasLocalLetters = true;
  /** The name and the kind of the game on the table. */
  onTable: string[] = [];
  #english: Catalogue;

  constructor(english: Catalogue) {
    this.#english = english;
  }

  /** Takes the rest of the English, and can then say everything. */
  completedWith(rest: Catalogue): Words {
    this.#english = { ...this.#english, ...rest };
    return this as Words<never> as Words;
  }

  use(translation: Translation | undefined, ownersLocale: string | undefined): void {
    [this.translation, this.locale] = [translation, translation?.locale ?? ownersLocale];
  }

  has(this: Words, key: string): key is TextKey {
    return this.#isKey(key);
  }

  /** A name within the message takes the message's `form`, unless it asks for another. */
  readonly say = (usual: Key | FirstKey, values: Values = {}, form?: string): string => {
    const key = this.onTable.map((name) => `${name}.${usual}`).find((own) => this.#english[own]) ?? usual;
    const forms = (this.#owners(key, values) ?? this.#builtIn(key, values)).split(/\|(\w+)=/);
    return (forms[forms.indexOf(form ?? '', 1) + 1] ?? '').replace(/\{(\w+):?(\w+)?\}/g, (whole, name, asked) => {
      const value = values[name] ?? whole;
      return typeof value === 'function' ? value(asked ?? form) : String(value);
    });
  };

  /** The spoken name of a card such as `7H`. */
  card(card: string): Name {
    return this.#name('card', { rank: this.#name(`rank.${rankOf(card)}`), suit: this.suit(card) });
  }

  /** Of a card, or of a suit's letter. */
  suit(card: string): Name {
    return this.#name(`suit.${suitOf(card)}`);
  }

  game(name: GameName): string {
    return this.say(`game.${name}`);
  }

  /** A card, or the cards that move with it. */
  run(head: string, count: number): Name {
    const card = this.card(head);
    return count > 1
      ? this.#name(this.onTable[1] === 'scorpion' ? 'pile' : 'run', { card, count, more: count - 1 })
      : card;
  }

  #name(key: FirstKey, values?: Values): Name {
    return (form) => this.say(key, values, form);
  }

  #isKey(key: string): boolean {
    return !key.includes('_') && [key, `${key}_other`].some((name) => Object.hasOwn(this.#english, name));
  }

  #builtIn(key: string, { count }: Values): string {
    const translated =
      (this.hasLocalLetters || !key.startsWith('index.')) && this.translation?.find(key, Number(count));
    return translated || (this.#english[key] ?? this.#english[`${key}_${category('en', Number(count))}`] ?? key);
  }

  #owners(key: string, { count }: Values): string | undefined {
    const form = typeof count === 'number' ? `${key}.${category(this.locale, count)}` : key;
    return (this.#isKey(form) ? undefined : this.custom[form]) ?? this.custom[key];
  }
}

/** Before the later views have loaded. */
export type FirstWords = Words<FirstKey>;

export function clockText(seconds: number): string {
  const whole = Math.floor(seconds);
  const two = (value: number): string => String(value % 60).padStart(2, '0');
  const minutes = Math.floor(whole / 60);
  return minutes < 60 ? `${minutes}:${two(whole)}` : `${Math.floor(minutes / 60)}:${two(minutes)}:${two(whole)}`;
}
