/** Links and results to pass on. */

import { GAMES } from '#catalogue';
import type { Records } from '#records';
import { h } from '../dom.ts';
import type { TextKey } from '../language/catalogue.ts';
import { dateText } from '../language/dates.ts';
import { clockText } from '../language/words.ts';
import { type PageIntent, tell } from '../view.ts';
import type { PanelContext } from './panel.ts';

type Sharer = Pick<PanelContext, 'frame' | 'preferences'>;

/** Whether it is one of the game's options. A host may have a `game` of its own. */
function isOption([name, value]: [string, string]): boolean {
  if (/^(amp;)*game$/i.test(name)) return GAMES.some((game) => game === value.toLowerCase());
  return /^(amp;)*(spider-)?(game|suits|seed|relaxed|daily|difficulty)$/i.test(name);
}

function home({ preferences }: Sharer): URL {
  const url = new URL(preferences.home ?? location.href);
  for (const [name] of [...url.searchParams].filter(isOption)) url.searchParams.delete(name);
  url.hash = '';
  return url;
}

function codeOnTable({ frame: { mode, progress } }: Sharer, records: Records): string {
  return mode.kind === 'reviewing' ? mode.code : (records.linkCode(progress.key) ?? '');
}

/** A link to the line on the table, which opens in review. */
function gameLink(context: Sharer, records: Records): string {
  return `${home(context).href}#review=${codeOnTable(context, records)}`;
}

export function typedTable(context: Sharer, records: Records): string {
  return records.typedTable(codeOnTable(context, records)) ?? '';
}

/** A link to the deal alone. A loaded position has no number, so its link carries the cards. */
function dealLink(context: Sharer, records: Records): string {
  const { game, suits, seed, relaxed } = context.frame.progress;
  if (seed === null) return gameLink(context, records);
  const url = home(context);
  for (const [key, value] of Object.entries({ game, suits, seed, ...(relaxed && { relaxed }) }))
    url.searchParams.set(`spider-${key}`, String(value));
  return url.href;
}

/** It names the deal too, so that the right cards are there before its moves have been read. */
function challengeLink(context: Sharer, records: Records): string | undefined {
  const code = records.challengeCode(context.frame.progress.key);
  return code && `${dealLink(context, records)}#challenge=${code}`;
}

export function puzzleLink(context: Sharer, number: number): string {
  return `${home(context).href}#puzzle=${number}`;
}

export const LINKS = { deal: dealLink, moves: gameLink, challenge: challengeLink };

function result(context: PanelContext, records: Records): string {
  const { words, frame } = context;
  const { daily, game, suits, moves, score, millis, credit } = frame.progress;
  const figures = { count: suits, moves, time: clockText(millis / 1000), score };
  const won =
    daily === null
      ? words.say('share.result', { ...figures, name: words.game(game) })
      : words.say('share.dailyResult', { ...figures, date: dateText(words, daily) });
  const link = challengeLink(context, records) ?? dealLink(context, records);
  return [won, credit === 'helped' && words.say('share.helped'), link].filter(Boolean).join(' ');
}

function answer(context: PanelContext, records: Records): string {
  const duel = records.duel(context.frame.progress.key);
  if (!duel) return result(context, records);
  const text = context.words.say(duel.own.isWon ? 'share.answer' : 'share.answer.lost', { count: duel.own.moves });
  return `${text} ${dealLink(context, records)}#answer=${duel.codes[0]}`;
}

/** A result goes to the phone's share sheet, where there is one. The buttons for links say that they copy. */
export async function share(
  context: PanelContext,
  records: Records,
  what: (PageIntent & { kind: 'share' })['what'],
): Promise<void> {
  const text = { result, answer, deal: dealLink, game: gameLink, table: typedTable }[what](context, records);
  const isResult = what === 'result' || what === 'answer';
  const done = isResult ? 'copied.forFriend' : 'copied';
  const hasSheet = isResult && 'share' in navigator && matchMedia('(pointer: coarse)').matches;
  if (!hasSheet) return copy(context, text, done);
  // A frame may be refused the sheet. The player may also close it, and then wants nothing.
  return navigator
    .share({ text })
    .catch((error) => (error.name === 'AbortError' ? undefined : copy(context, text, done)));
}

/** Where the clipboard is refused, shows the text for the player to copy. */
export async function copy(context: PanelContext, text: string, done: TextKey = 'copied'): Promise<void> {
  const { say } = context.words;
  try {
    await navigator.clipboard.writeText(text);
    context.close();
    context.dispatch(tell(say(done)));
  } catch {
    const field = h('textarea', { readonly: true, rows: 4 }, text);
    context.open(() => ({ title: say('share'), content: [h('label', 'field', say('copy.byHand'), field)] }));
    field.focus();
    field.select();
  }
}
