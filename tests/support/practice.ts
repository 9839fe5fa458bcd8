import { expect, FIRST_DEAL } from './fixtures.ts';
import { hintsFrom, spider } from './tool.ts';

/** Deals with cards still to turn, and ends with no way to win. */
const BAD_GAME = ['3-2:1', '4-7:1', 'deal', 'deal', 'deal', 'deal', 'deal'];

/** On the page, a run's name is kept on one line. */
export const asShown = (reason) => reason.replace(/-(?=[\dAJQK])/g, '-\u2060');

/** Follows hints from the bad game's end, to make it a lost game of some length. Gives its moves and its review. */
export async function lose(player) {
  await player.open(FIRST_DEAL);
  const moves = [...BAD_GAME, ...hintsFrom(spider('replay', FIRST_DEAL, '--moves', BAD_GAME.join(' ')).position)];
  // All at once, or the game would be declared over at a place that depends on the machine's speed.
  await player.playAll(moves);
  return { moves, ...spider('review', FIRST_DEAL, '--moves', moves.join(' ')) };
}

/** Loses, starts another game, and waits until the lost one's mistakes can be practised. */
export async function leaveBadGame(player) {
  const review = await lose(player);
  await player.call('newGame', { seed: 77 });
  await expect.poll(async () => (await player.call('getStats')).accuracy).toEqual([review.accuracy]);
  return review;
}
