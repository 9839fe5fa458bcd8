/** `languages/en.json`, divided as `language/first-keys.ts` says. */
declare module '#english-first' {
  const english: Record<string, string>;
  export default english;
}

declare module '#english-later' {
  const english: Record<string, string>;
  export default english;
}
