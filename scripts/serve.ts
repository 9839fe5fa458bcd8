/** `./x play`: serves a folder and prints its address. */

import { parseArgs } from 'node:util';
import { serve } from './server.ts';

const USUAL_PORT = 8080;

try {
  const { values, positionals } = parseArgs({ options: { port: { type: 'string' } }, allowPositionals: true });
  const [root = 'dist'] = positionals;
  if (values.port !== undefined && !/^\d+$/.test(values.port)) throw new Error(`"${values.port}" is not a port number`);
  const server = await serve({ root, port: Number(values.port ?? USUAL_PORT), gzip: true }).catch((error) =>
    values.port ? Promise.reject(error) : serve({ root, gzip: true }),
  );
  console.log(`Spider Solitaire is at ${server.origin}/ (Ctrl+C stops it)`);
} catch (error) {
  console.error(`x: ${(error as Error).message}`);
  process.exit(1);
}
