/** The large files, each fetched once for all the elements on a page. */
import { compile, solverBytes, weightBytes } from '#files';
import { Lazy } from '../lazy.ts';

export const gameModule = new Lazy(() => compile('game'));
export const recordsModule = new Lazy(() => compile('records'));
export const solverFile = new Lazy(solverBytes);

const weights: Lazy<ArrayBuffer>[] = [];

/** What the fair player knows about one suit count. */
export function weightsFile(suits: number): Lazy<ArrayBuffer> {
  weights[suits] ??= new Lazy(() => weightBytes(suits));
  return weights[suits];
}
