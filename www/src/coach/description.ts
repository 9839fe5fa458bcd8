import type { Json } from '#game';
import type { Mistake, Report } from '#solver';

/** Reads the part of a solver's answer that a frame carries for the page to put into words or to draw. */
export function read<T>(description: Json<T>): T;
export function read<T>(description: Json<T> | null): T | null;
export function read<T>(description: Json<T> | null): T | null {
  return description === null ? null : JSON.parse(description);
}

export function mistakeAt(report: Report | null, cursor: number): Mistake | undefined {
  return report?.judgement?.mistakes.find(({ step }) => step === cursor);
}
