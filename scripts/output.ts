/** Writes the site's files, and notes those that the standalone page needs offline. */

import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

type Content = string | Buffer;

/** Each function gives the file's path within the site. */
export interface Output {
  /** By address, with their integrity hashes. */
  offline: Record<string, string>;
  write(path: string, content: Content): string;
  /** Named by its content, so that two releases never share an address. */
  asset(name: string, content: Content, isOffline?: boolean): string;
  keepOffline(path: string, content: Content): string;
}

export function version(content: Content): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 10);
}

export function integrity(content: Content): string {
  return `sha256-${createHash('sha256').update(content).digest('base64')}`;
}

export function outputTo(folder: string): Output {
  const offline: Output['offline'] = {};
  const write = (path: string, content: Content): string => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
    return path;
  };
  const keepOffline = (path: string, content: Content): string => {
    offline[path] = integrity(content);
    return path;
  };
  const asset = (name: string, content: Content, isOffline: boolean = true): string => {
    const path = write(`assets/${name.replace('.', `-${version(content)}.`)}`, content);
    return isOffline ? keepOffline(path, content) : path;
  };
  return { offline, write, asset, keepOffline };
}
