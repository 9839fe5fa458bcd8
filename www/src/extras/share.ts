/** Links and results to pass on. */

import type { Table } from '#game';
import { REVIEW_PREFIX } from '../address.ts';
import { DEAL_OPTIONS } from '../config.ts';
import { h } from '../dom.ts';
import type { Game } from '../game.ts';
import { clockText } from '../words.ts';
import { dateText } from './dates.ts';
import type { Extras } from './index.ts';

function home({ config, setup, files }: Game): URL {
  const url = new URL(config.shareUrl ?? (setup.readsUrl ? undefined : files.homePage()) ?? location.href);
  for (const name of DEAL_OPTIONS) url.searchParams.delete(name);
  url.hash = '';
  return url;
}

/** A link to the whole game, which opens in review. */
export function reviewLink(game: Game): string {
  return home(game).href + REVIEW_PREFIX + game.ask((table: Table): string => table.code());
}

/** A link to the deal alone. A loaded position has no number, so its link carries the cards. */
export function dealLink(game: Game): string {
  const { game: name, suits, seed, relaxed } = game.frame.state;
  if (seed === null) return reviewLink(game);
  const url = home(game);
  const query = { game: name, suits, seed, ...(relaxed && { relaxed }) };
  for (const [key, value] of Object.entries(query)) url.searchParams.set(key, String(value));
  return url.href;
}

export function shareResult(extras: Extras): Promise<void> {
  const { game } = extras;
  const { say } = game.words;
  const { state, progress } = game.frame;
  const day = game.ask((table: Table): number | undefined => table.dailyDay());
  const name = day === undefined ? game.words.game(state.game) : say('share.daily', { date: dateText(game, day) });
  const result = {
    name,
    count: state.suits,
    moves: state.moves,
    time: clockText(progress.millis / 1000),
    score: state.score,
  };
  return copy(
    extras,
    `${say('share.result', result)}${progress.assisted ? ` (${say('assisted')})` : ''} ${dealLink(game)}`,
  );
}

/** Where the clipboard is refused, shows the text for the player to copy. */
export async function copy({ game, sheet }: Extras, text: string): Promise<void> {
  const { say } = game.words;
  try {
    await navigator.clipboard.writeText(text);
    sheet.close();
    game.shell.toast.show(say('copied'));
  } catch {
    const field = h('textarea', { readonly: true, rows: 4 }, text);
    sheet.open({ title: say('share'), content: [h('label', 'field', say('copy.byHand'), field)] });
    field.focus();
    field.select();
  }
}
