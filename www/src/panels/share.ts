/** Links and results to pass on. */

import type { Records } from '#records';
import { h } from '../dom.ts';
import { dateText } from '../language/dates.ts';
import { clockText } from '../language/words.ts';
import { tell } from '../view.ts';
import type { PanelContext } from './panel.ts';

function home({ preferences }: PanelContext): URL {
  const url = new URL(preferences.home ?? location.href);
  for (const name of [...url.searchParams.keys()])
    if (/^(amp;)*(game|suits|seed|relaxed|daily|difficulty)$/i.test(name)) url.searchParams.delete(name);
  url.hash = '';
  return url;
}

/** A link to the line on the table, which opens in review. */
function gameLink(context: PanelContext, records: Records): string {
  const { mode, progress } = context.frame;
  return `${home(context).href}#review=${mode.kind === 'reviewing' ? mode.code : records.linkCode(progress.key)}`;
}

/** A link to the deal alone. A loaded position has no number, so its link carries the cards. */
function dealLink(context: PanelContext, records: Records): string {
  const { game, suits, seed, relaxed } = context.frame.progress;
  if (seed === null) return gameLink(context, records);
  const url = home(context);
  for (const [key, value] of Object.entries({ game, suits, seed, ...(relaxed && { relaxed }) }))
    url.searchParams.set(key, String(value));
  return url.href;
}

function result(context: PanelContext, records: Records): string {
  const { words, frame } = context;
  const { daily, game, suits, moves, score, millis, credit } = frame.progress;
  const figures = { count: suits, moves, time: clockText(millis / 1000), score };
  const won =
    daily === null
      ? words.say('share.result', { ...figures, name: words.game(game) })
      : words.say('share.dailyResult', { ...figures, date: dateText(words, daily) });
  return [won, credit === 'helped' && words.say('share.helped'), dealLink(context, records)].filter(Boolean).join(' ');
}

export function share(context: PanelContext, records: Records, what: 'result' | 'deal' | 'game'): Promise<void> {
  return copy(context, { result, deal: dealLink, game: gameLink }[what](context, records));
}

/** Where the clipboard is refused, shows the text for the player to copy. */
export async function copy(context: PanelContext, text: string): Promise<void> {
  const { say } = context.words;
  try {
    await navigator.clipboard.writeText(text);
    context.close();
    context.dispatch(tell(say('copied')));
  } catch {
    const field = h('textarea', { readonly: true, rows: 4 }, text);
    context.open(() => ({ title: say('share'), content: [h('label', 'field', say('copy.byHand'), field)] }));
    field.focus();
    field.select();
  }
}
