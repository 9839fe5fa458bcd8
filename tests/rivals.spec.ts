import { framed, test } from './support/embeds.ts';
import { expect, PHONE, Player } from './support/fixtures.ts';
import { instrument } from './support/in-page.ts';
import { solve, spider, trap } from './support/tool.ts';

const DEAL = { suits: 1, seed: 1 };
const scored = (moves) => moves.filter((move) => move !== 'deal').length;

function fakeShareSheet() {
  navigator.share = async ({ text }) => Object.assign(window, { shared: text });
}

async function sharedBy(player, label) {
  await player.press(player.button(label), 'finger');
  const text = await (await player.page.waitForFunction(() => window.shared)).jsonValue();
  return { words: text.replace(/ http.*/, ''), link: text.match(/http\S+/)[0] };
}

test('the computer’s result is that of `spider autoplay`, can be watched, and counts in Statistics', async ({
  player,
}) => {
  const { status, moves, score } = spider('autoplay', DEAL);
  await player.open(DEAL);
  expect(await player.computersResult()).toBeNull();
  await player.playAll(solve(DEAL));
  await expect(player.ending).toContainText(`The computer won in ${scored(moves)} moves.`, { timeout: 60_000 });
  const won = await player.state();
  expect(await player.computersResult()).toEqual({ status, moves: scored(moves), score });

  await player.choose('Watch: The computer');
  await expect.poll(async () => (await player.state()).moves).toBeLessThan(won.moves);
  await player.choose('Done');
  expect(await player.state()).toEqual(won);
  expect(await player.computersResult()).toEqual({ status, moves: scored(moves), score });
  expect(await player.events('win')).toHaveLength(1);

  await player.reload();
  const isAhead = won.moves < scored(moves);
  await player.menu('stats');
  await expect(player.find('.contests')).toContainText(isAhead ? '1 to 0' : '0 to 1');
  expect(await player.call('getStats')).toMatchObject({ played: 1, won: 1, helped: 0 });
});

test('a game that is over has the computer’s result too', async ({ player }) => {
  await player.open();
  await player.call('load', trap());
  await player.playAll(['5-4:1']);
  await expect(player.ending).toContainText(/The computer (won|lost)/, { timeout: 60_000 });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a challenge goes to a friend, and the answer comes back', async ({ player, browser }) => {
    const moves = solve(DEAL);
    const count = scored(moves);
    await player.page.addInitScript(fakeShareSheet);
    await player.open(DEAL);
    await player.playAll(moves.slice(0, 1));
    await player.press(player.action('undo'), 'finger');
    await player.playAll(moves);
    const challenge = await sharedBy(player, 'Share');
    expect(challenge.words).toBe(`I won Spider with one suit in ${count} moves. Can you beat that?`);

    const profile = await browser.newContext({ ...PHONE, reducedMotion: 'reduce', serviceWorkers: 'block' });
    for (const script of [instrument, fakeShareSheet]) await profile.addInitScript(script);
    const friend = new Player(await profile.newPage(), player.origin);
    await friend.open(challenge.link);
    await expect(friend.toast).toContainText(`Beat ${count} moves! Your friend’s win: 1 undo.`);
    expect(await friend.state()).toMatchObject({ ...DEAL, moves: 0, activity: 'game', canRedo: false });
    await friend.move(moves[0], 'finger');
    await friend.reload();
    await expect(friend.find('.title')).toHaveAttribute('data-target', `Beat ${count} moves`);
    expect((await friend.state()).challenge).toMatchObject({ moves: count, score: 1300 - count });
    await expect(friend.find('[data-do=watch-game]')).toHaveCount(0);
    await friend.playAll(moves.slice(1));
    await expect(friend.find('.ending h2')).toHaveText('It is a draw.');
    await friend.press(friend.button('Watch: Your friend'), 'finger');
    await expect(friend.find('.dock')).toContainText('You are watching your friend’s game');
    await friend.press(friend.button('Done'), 'finger');
    const answer = await sharedBy(friend, 'Send your answer');
    expect(answer.words).toBe(`My answer: I won in ${count} moves.`);
    expect(await friend.call('getStats')).toMatchObject({ played: 1, won: 1, helped: 0 });
    await profile.close();

    await player.call('newGame');
    await player.move('deal', 'finger');
    await player.open(answer.link);
    await expect(player.find('.duel > div')).toHaveText([/^You.*1 undo/, new RegExp(`^Your friend${count} moves`)]);
    expect(await player.call('getStats')).toMatchObject({ won: 1, lost: 0, inPlay: 1 });
    await expect(player.ending).toContainText('Your friend answered');
    await player.press(player.button('Back to my game'), 'finger');
    expect(await player.state()).toMatchObject({ status: 'playing', stock: 40 });
  });
});

test('a challenge that is cut short, or does not win, gets its cause', async ({ player, host }) => {
  await player.open(DEAL);
  await expect(player.call('shareLink', 'challenge')).rejects.toThrow('needs a numbered deal that has been won');
  const moves = solve(DEAL);
  await player.playAll(moves.slice(0, 5));
  const unfinished = (await player.call('shareLink', 'moves')).replace('#review=', '#challenge=');
  await player.playAll(moves.slice(5));
  const whole = await player.call('shareLink', 'challenge');
  for (const [link, cause] of [
    [unfinished, 'its moves do not win'],
    [whole.slice(0, -9), 'damaged'],
  ]) {
    await player.open(link.replace(player.origin, (await host()).origin));
    await expect(player.toast).toContainText(cause);
    expect(await player.state()).toMatchObject({ challenge: null, moves: 0 });
  }
});

test('a frame gives links too', async ({ embed, files }) => {
  const { send } = await framed(embed, files, 'suits=2&seed=1');
  expect((await send({ command: 'shareLink', argument: 'deal' })).result).toMatch(/suits=2&spider-seed=1$/);
  expect((await send({ command: 'shareLink', argument: 'other' })).error).toContain('deal, moves, challenge');
});
