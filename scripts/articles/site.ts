import type { Owner } from './owner.ts';
import type { Page } from './page.ts';
import type { WinRates } from './win-rates.ts';

/** Paths from the site's folder. */
export interface Assets {
  style: string;
  logo: string;
  script: string;
  deck: string;
  translator: string;
  game: string;
  /** The catalogues, by language. English has none. */
  languages: Record<string, string>;
}

/** What a page knows of all that is around it. */
export interface Site {
  owner: Owner;
  assets: Assets;
  languages: string[];
  /** Those in its own language. */
  pages: Page[];
  rates: WinRates;
}
