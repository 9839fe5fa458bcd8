/** Anyone can write a frame's address, so what it gives must fetch nothing from another origin. */

const ADDRESS = /url\(\s*(?:"([^"\\]*)"|'([^'\\]*)'|([^"'()\\\s]*))\s*\)/gi;
const FUNCTION = /([\w-]*)\(/g;
const HARMLESS = /^(|rgba?|hsla?|hwb|(ok)?l(ab|ch)|color(-mix)?|light-dark|calc|min|max|clamp|[\w-]*gradient)$/i;

export function isOwnOrigin(address: string, page: string): boolean {
  try {
    const [url, own] = [new URL(address, page), new URL(page)];
    return url.protocol === 'data:' || url.origin === own.origin;
  } catch {
    return false;
  }
}

/** Whether a CSS value can fetch only from the origin of `page`. */
export function staysHome(value: string, page: string): boolean {
  // A comment, an escape or a quote could hide where one token ends and the next begins.
  if (/\\|\/\*/.test(value)) return false;
  const rest = value.replace(ADDRESS, (whole, ...parts) => {
    const address = parts[0] ?? parts[1] ?? parts[2];
    return isOwnOrigin(address, page) ? ' ' : whole;
  });
  const isTangled = rest !== value && /["']/.test(rest);
  return !isTangled && [...rest.matchAll(FUNCTION)].every(([, name = '']) => HARMLESS.test(name));
}
