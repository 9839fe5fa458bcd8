/** The wasm module that reads statistics, timelines and exports out of storage. */
import bind from '#bind-records';
import type { Records } from '#records';
import { recordsModule } from './downloads.ts';
import type { Saves } from './storage.ts';

export async function openRecords(saves: Saves): Promise<Records> {
  const wasm = bind();
  await wasm.default({ module_or_path: await recordsModule.get() });
  return new wasm.Records(saves);
}
