/** The wasm module that reads statistics, timelines and exports out of storage. */

import bind from '#bind-records';
import { wasmModule } from '#files';
import type { Records } from '#records';
import type { Place } from './storage.ts';

export async function openRecords({ prefix, unsaved }: Place): Promise<Records> {
  const wasm = bind();
  await wasm.default({ module_or_path: await wasmModule('records') });
  return new wasm.Records(prefix, unsaved);
}
