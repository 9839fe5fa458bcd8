/** Checks what a host page passes to the element's methods. Each throws with the reason. */
import type { DealText } from '#game';
import type { NewGameOptions, Position } from '../api.d.ts';
import { readDeal } from './config.ts';

const OPTION_TYPES: Partial<Record<string, string[]>> = { relaxed: ['boolean'], daily: ['boolean', 'string'] };

export function expectType(value: unknown, types: string[], name: string): void {
  if (!types.includes(typeof value) || value === null) throw new TypeError(`${name} must be a ${types.join(' or a ')}`);
}

export function expectOptions(options: unknown): void {
  if (typeof options !== 'object' || !options) throw new TypeError('the options must be an object');
}

export function textTableOf(given: Record<string, string> | null | undefined): Record<string, string> {
  const table = given ?? {};
  expectType(table, ['object'], 'text');
  for (const [key, value] of Object.entries(table)) expectType(value, ['string'], `text "${key}"`);
  return { ...table };
}

export function dealTextOf(options: NewGameOptions): DealText {
  expectOptions(options);
  return readDeal((name) => {
    const value = options[name];
    if (value === undefined || value === null) return null;
    expectType(value, OPTION_TYPES[name] ?? ['string', 'number'], name);
    // Unlike a form's blank field, this is a mistake.
    return String(value).trim() || '?';
  });
}

/** A plain copy, so that a getter in the page's object cannot throw from inside wasm. */
export function plainPosition(position: Position | string): unknown {
  return typeof position === 'string' ? position : JSON.parse(JSON.stringify(position) ?? 'null');
}
