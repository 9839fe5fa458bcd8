/** Gives a look its pictures, and changes the theme where its ink could not be read with the owner's colours. */

import art from '#art';
import { h, setAttribute } from '../dom.ts';
import type { Context, Frame, Preferences, Stage, View } from '../view.ts';

export interface OwnersColours {
  hasTable: boolean;
  hasBack: boolean;
  /** Whether their table, or else their text, calls for a light theme. Nothing if they have set neither. */
  isLight: boolean | undefined;
  hasDarkAccent: boolean | undefined;
}

/** Where black and white have the same contrast, as a weighted mean of red, green and blue. */
const MIDDLE_GREY = 125;

function isBright(colour: string): boolean {
  // A canvas reads every way of writing a colour. What is no colour, such as a picture, is taken to be dark.
  const pixel = h('canvas', { width: 1, height: 1 }).getContext('2d', { willReadFrequently: true });
  if (!pixel) return false;
  pixel.fillStyle = colour;
  pixel.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = pixel.getImageData(0, 0, 1, 1).data;
  return 0.21 * red + 0.72 * green + 0.07 * blue > MIDDLE_GREY;
}

export function ownersColours({ shadow }: Stage): OwnersColours {
  const style = getComputedStyle(shadow.host);
  const [table, text, accent, back] = ['table', 'text', 'accent', 'card-back'].map((name) =>
    style.getPropertyValue(`--spider-${name}`).trim(),
  );
  return {
    hasTable: Boolean(table),
    hasBack: Boolean(back),
    isLight: table ? isBright(table) : text ? !isBright(text) : undefined,
    hasDarkAccent: accent ? !isBright(accent) : undefined,
  };
}

export class Palette implements View {
  #stage: Stage;
  #preferences: Preferences | undefined;
  #hasArt = false;

  constructor({ stage }: Context) {
    this.#stage = stage;
    // Nothing else tells of a change to the owner's style sheets, such as for their dark mode.
    stage.root
      .appendChild(h('div', 'sentry'))
      .addEventListener('transitionend', () => this.#preferences && this.applyPreferences(this.#preferences));
  }

  /** A browser fetches only the pictures that a style uses. They wait for an answer that the player is waiting for. */
  draw({ asks }: Frame): void {
    if (this.#hasArt || asks.some(({ isAwaited }) => isAwaited)) return;
    this.#hasArt = true;
    // After the next paint, since this restyles every card.
    requestAnimationFrame(() => setTimeout(() => this.#offerArt()));
  }

  #offerArt(): void {
    for (const [name, address] of Object.entries(art))
      if (!name.startsWith('look-')) this.#stage.root.style.setProperty(`--art-${name}`, `url("${address}")`);
  }

  applyPreferences(preferences: Preferences): void {
    this.#preferences = preferences;
    const { root } = this.#stage;
    const { isLight, hasDarkAccent, hasTable } = ownersColours(this.#stage);
    const chosen = preferences.theme ?? preferences.settings.theme;
    const isContrast = preferences.settings.contrast === 'on' || chosen === 'contrast';
    const readable = isLight ? 'light' : isLight === false && chosen === 'light' ? 'green' : chosen;
    setAttribute(root, 'data-textured', !hasTable && !isContrast);
    setAttribute(root, 'data-theme', isContrast ? 'contrast' : readable);
    setAttribute(
      root,
      'data-accent',
      !isContrast && hasDarkAccent !== undefined && (hasDarkAccent ? 'dark' : 'bright'),
    );
  }
}
