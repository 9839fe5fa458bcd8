import { setTimeout as delay } from 'node:timers/promises';

/** Keeps the files that match from arriving, until the result is called. */
export async function holdBack(page, pattern) {
  const download = {};
  const released = new Promise((release) => Object.assign(download, { release }));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return download.release;
}

/** Opens a page whose game arrives 700 ms late, and gives the page's layout shift. */
export async function shiftWithLateScript(player, address) {
  const { page } = player;
  await page.route(/\/(spider-solitaire(\.min)?\.js|frame\.html|element-\w+\.js)/, (route) =>
    delay(700).then(() => route.continue()),
  );
  await player.open(address);
  return page.evaluate(async () => {
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });
}
