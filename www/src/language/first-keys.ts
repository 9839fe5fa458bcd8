/**
 * The messages that are in the first download; the rest of the English comes with `loop/later.ts`. An entry that ends in
 * a dot stands for every key that begins so. A view of the first download can say only these, or it does not compile.
 */
// biome-ignore format: a line for each part of the screen
export const FIRST_KEYS = [
  'name', 'table', 'foundations', 'stock.', 'column', 'column.', 'card', 'card.', 'run', 'pile', 'suit.', 'rank.', 'index.',
  'game.', 'deal.', 'seed.none', 'relaxed', 'winnable', 'assisted', 'over', 'difficulty.',
  'chance', 'chance.', 'score', 'moves', 'time',
  'new', 'restart', 'undo', 'redo', 'hint', 'computer', 'sound', 'finish', 'menu', 'fullscreen', 'timeline', 'suits', 'suits.unit',
  'close', 'retry', 'paused', 'resume',
  'storage.blocked', 'storage.full', 'storage.damaged', 'storage.newer',
  'error.load', 'error.wasm', 'error.browser', 'error.download', 'error.crash', 'error.solver',
] as const;
