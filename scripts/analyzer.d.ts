/** The analyzer's own types leave out what a script needs to call it. */
declare module '@custom-elements-manifest/analyzer' {
  export const ts: {
    createSourceFile(name: string, text: string, target: number, hasParents: boolean, kind: number): unknown;
    ScriptTarget: { ES2022: number };
    ScriptKind: { TS: number };
  };
  export function create(options: { modules: unknown[] }): unknown;
}
