/** `languages/en.json`, divided as `language/first-keys.ts` and `scripts/languages.ts` say. */
declare module '#english-first' {
  const english: Record<string, string>;
  export default english;
}

declare module '#english-last' {
  const english: Record<string, string>;
  export default english;
}

declare module '#english-later' {
  const english: Record<string, string>;
  export default english;
}
