/** Functions that run in the page. Each stands alone, so that it can be sent there as text. */

/** Lists every way in which the table differs from the element's state. */
export async function tableFaults(element) {
  // A moved card flies off at once; the rest of its frame is drawn after the next paint.
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  const { state, shadowRoot: root } = element;
  const faults = [];
  const cards = [...root.querySelectorAll('.cards .card')];
  const deck = state.columns.length === 10 ? 104 : 52;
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
  const isAtRest = root.getAnimations().length === 0;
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
  const real = performance.now.bind(performance);
  window.clock = { skipped: 0, frozenAt: undefined };
  performance.now = () => (window.clock.frozenAt ?? real()) + window.clock.skipped;
}
