/** Functions that run in the page. Each stands alone, so that it can be sent there as text. */

/** Lists every way in which the table differs from the element's state. */
export async function tableFaults(element) {
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  const { state, shadowRoot: root } = element;
  const faults = [];
  const cards = [...root.querySelectorAll('.cards .card')];
  const deck = ['spider', 'black-widow', 'scarab', 'mrs-mop'].includes(state.game) ? 104 : 52;
  if (cards.length !== deck) faults.push(`${cards.length} card nodes`);
  let onTable = 0;
  state.columns.forEach(({ down, up }, at) => {
    const nodes = cards.filter((card) => card.dataset.column === String(at + 1));
    const shown = nodes.map((card) => `${card.dataset.index}:${card.dataset.card ?? ''}`).join();
    const expected = [...Array(down).fill(''), ...up].map((card, index) => `${index}:${card}`).join();
    if (shown !== expected) faults.push(`column ${at + 1} shows ${shown}, not ${expected}`);
    onTable += nodes.length;
    const x = (node) => Math.round(Number.parseFloat(node.style.translate));
    const isHeld = root.querySelector('[data-opened],[data-mark=dragged]');
    if (!isHeld && nodes.some((node) => x(node) !== x(root.querySelector(`[data-slot="${at + 1}"]`)))) {
      faults.push(`a card is stranded outside column ${at + 1}`);
    }
  });
  const isAtRest = root.getAnimations().length === 0 && !root.querySelector('.card[hidden]');
  if (isAtRest && cards.some((card) => card.dataset.column && !card.offsetWidth)) faults.push('a card is not drawn');
  if (onTable + state.stock + state.completed.length * 13 !== deck) faults.push('cards are not conserved');
  const faces = cards.filter((card) => card.childElementCount > 0).length;
  const faceUp = state.columns.flatMap(({ up }) => up).length + state.completed.length * 13;
  if (faces !== faceUp) faults.push(`${faces} faces for ${faceUp} face-up cards`);
  return faults;
}

/** Records the element's events, and lets a test move the clock that times taps and games. */
export function instrument() {
  window.events = [];
  for (const name of ['ready', 'start', 'move', 'undo', 'run', 'win', 'stuck', 'end', 'action', 'save', 'error']) {
    document.addEventListener(`spider-${name}`, ({ detail }) => window.events.push({ name, detail }));
  }
  // With motion on, a tapped card flies off at once, and the rest of its frame is drawn after the next paint.
  window.drawn = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  window.isStill = () => matchMedia('(prefers-reduced-motion: reduce)').matches;
  const real = performance.now.bind(performance);
  window.clock = { skipped: 0, frozenAt: undefined };
  performance.now = () => (window.clock.frozenAt ?? real()) + window.clock.skipped;
}

/** Lists text that has a raw `{name}`, spills out of its control or its box, or lies over other text. */
export async function textFaults({ shadowRoot: root }) {
  // A message finds its size just before it is painted.
  await new Promise(requestAnimationFrame);
  const faults = [];
  const scope = root.querySelector('.sheet') ?? root.querySelector('.board');
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const drawn = [];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const [text, parent] = [node.data.trim(), node.parentElement];
    if (/\{[\w:]+\}|\|\w+=/.test(text)) faults.push(`"${text}" is not filled in`);
    const isHidden =
      getComputedStyle(parent).clipPath !== 'none' || !parent.checkVisibility({ visibilityProperty: true });
    if (!text || isHidden || parent.closest('.cards, .pointers, .bonus, .picture, .track, select')) continue;
    const range = document.createRange();
    for (const { 0: word, index } of node.data.matchAll(/[\p{sc=Latn}\p{sc=Cyrl}\p{sc=Arab}]{2,}/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) faults.push(`"${word}" is broken`);
    }
    range.selectNodeContents(node);
    const holder = parent.closest('.count')
      ? scope
      : parent.closest('button, label, .figures > div, .dock p, .messages, .ending, .sheet, .board');
    const [box, screen] = [holder.getBoundingClientRect(), root.host.getBoundingClientRect()];
    const scrolls = parent.closest('.sheet-body, .foot, .ending') && !holder.matches('button, label');
    // A line's box is taller than its letters.
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      const line = {
        left,
        right,
        top: top + height / 4,
        bottom: bottom - height / 4,
        text,
        layer: parent.closest('.sheet-body, .foot, .messages, .ending'),
      };
      const isInside = left >= Math.max(box.left, screen.left) - 1 && right <= Math.min(box.right, screen.right) + 1;
      if (!isInside || (!scrolls && (line.top < box.top || line.bottom > box.bottom)))
        faults.push(`"${text}" is clipped`);
      const other = drawn.find(
        (one) =>
          one.layer === line.layer &&
          one.left < right - 1 &&
          left < one.right - 1 &&
          one.top < line.bottom &&
          line.top < one.bottom,
      );
      if (other) faults.push(`"${text}" lies over "${other.text}"`);
      drawn.push(line);
    }
  }
  return [...new Set(faults)];
}
