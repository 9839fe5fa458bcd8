/** What WCAG asks of ordinary text. */
export const LEAST_CONTRAST = 4.5;

/** WCAG's ratio, for two `#rrggbb` colours. */
export function contrast(...colours: string[]): number {
  const lights = colours.map((colour) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, place) => {
      const level = Number.parseInt(colour.slice(1 + 2 * place, 3 + 2 * place), 16) / 255;
      return sum + weight * (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4);
    }, 0.05),
  );
  return Math.max(...lights) / Math.min(...lights);
}
