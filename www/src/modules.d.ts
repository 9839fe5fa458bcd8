/** Modules that scripts/bundle.ts and scripts/site.ts provide. */

declare module '*.css' {
  const css: string;
  export default css;
}

declare module '#assets' {
  export const game: URL;
  export const records: URL;
  export const solver: URL;
  export const weights1: URL;
  export const weights2: URL;
  export const weights4: URL;
  export const worker: URL;
}

/** The same files as bytes, for a sandboxed frame. */
declare module '#inline' {
  export const game: Uint8Array<ArrayBuffer>;
  export const records: Uint8Array<ArrayBuffer>;
  export const solver: Uint8Array<ArrayBuffer>;
  export const weights1: Uint8Array<ArrayBuffer>;
  export const weights2: Uint8Array<ArrayBuffer>;
  export const weights4: Uint8Array<ArrayBuffer>;
  export const worker: string;
}

/** The addresses of the catalogues, by language. */
declare module '#languages' {
  const addresses: Record<string, URL>;
  export default addresses;
}

/** The address of the list of puzzles. It is read as a catalogue is, and has the one key `list`. */
declare module '#puzzles' {
  const address: URL;
  export default address;
}

/** The addresses of the court figures, by card; `KD4` is for the four-colour deck. */
declare module '#courts' {
  const courts: Record<string, string>;
  export default courts;
}

/** The addresses of the pictures in `www/art`, by name. */
declare module '#art' {
  const art: Record<string, string>;
  export default art;
}

/** Each call gives fresh bindings, for a wasm instance of its own. */
declare module '#bind-game' {
  export default function bind(): typeof import('#game');
}

declare module '#bind-records' {
  export default function bind(): typeof import('#records');
}

declare module '#bind-solver' {
  export default function bind(): typeof import('#solver');
}

declare module '#release' {
  export const id: string;
  /** Addresses and their integrity hashes. */
  export const files: Record<string, string>;
  /** Files that the page can do without. */
  export const extras: string[];
  /** The name of the script that this release's standalone page loads. */
  export const pageScript: string;
  export const languages: string[];
  /** The same as `files`, for the languages, the puzzles and the pictures of the looks. Each is kept once it has been used. */
  export const onDemand: Record<string, string>;
  export const frameModule: string;
  export const frameInline: string;
}

declare module 'node:fs' {
  export function readFileSync(path: URL): Uint8Array<ArrayBuffer>;
}
