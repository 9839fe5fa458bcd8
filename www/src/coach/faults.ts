import type { Fault } from '#solver';
import type { Words } from '../language/words.ts';
import { valuesOf } from './remarks.ts';

export function faultInWords(words: Words, { kind, about }: Fault): string {
  return words.say(`fault.${kind}`, valuesOf(words, about));
}
