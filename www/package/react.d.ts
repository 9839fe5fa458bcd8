/** `<spider-solitaire>` in React 19's JSX. Without React this declares nothing. */

import type { Theme } from '../generated/catalogue.js';
import type { GameName, SpiderEventMap, SpiderSolitaireElement } from '../src/api.js';

interface Options {
  game: GameName;
  suits: 1 | 2 | 4 | '1' | '2' | '4';
  seed: number | string;
  relaxed: boolean | '' | 'true' | 'false';
  /** `true` for today's deal, or a date such as `2026-03-01`. */
  daily: boolean | string;
  difficulty: 'any' | 'easy' | 'medium' | 'hard';
  lock: boolean | '';
  theme: Theme;
  controls: string;
  games: string;
  /** `name=value` pairs with spaces between. */
  defaults: string;
  muted: boolean | '';
  /** The address of the card faces, with `{card}` for a name such as `TH`. */
  cards: string;
  'storage-key': string;
  'share-url': string;
  'read-url': boolean | '';
  text: Record<string, string> | null;
}

type Listeners = { [Name in keyof SpiderEventMap as `on${Name}`]: (event: SpiderEventMap[Name]) => void };
type Props = { [Name in keyof (Options & Listeners)]?: (Options & Listeners)[Name] | undefined };

declare module 'react' {
  // @ts-ignore: these names are missing only in a project without React
  type SpiderSolitaireHostProps = DetailedHTMLProps<HTMLAttributes<SpiderSolitaireElement>, SpiderSolitaireElement>;

  namespace JSX {
    interface IntrinsicElements {
      'spider-solitaire': SpiderSolitaireHostProps & Props;
    }
  }
}
