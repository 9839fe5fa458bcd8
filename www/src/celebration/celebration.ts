/** The win. The last run leaves, the cards dance, and then the win card comes. Any press skips to that. */

import type { Sprite, Table } from '#game';
import { h } from '../dom.ts';
import { RUN_TIMES } from '../motion/finished-run.ts';
import { paceOf } from '../motion/pace.ts';
import { placeOf, styleOf } from '../table/place.ts';
import { type Context, type Frame, happened, type View } from '../view.ts';
import { cascade } from './cascade.ts';
import { DANCE_MILLIS, type Dance, type Floor, type Path, type Pose } from './dance.ts';
import { fireworks } from './fireworks.ts';
import { pinwheel } from './pinwheel.ts';

const DANCES = { pinwheel, fireworks, cascade };
/** A press this soon is the rest of the double tap that won. */
const SKIP_AFTER_MILLIS = 500;
/** The cards are given their paths a few at a time while the last run leaves. All in one task would hold up a slow phone. */
const AT_A_TIME = 4;
const SET_UP_MILLIS = 35;
/** On an upright table the win card lies at the foot, and takes about this many pixels. */
const WIN_CARD_HEIGHT = 270;

/** By the number of moves, so that a reload shows the same one. */
function danceFor({ progress }: Frame): [string, Dance] {
  const dances = Object.entries(DANCES);
  return dances[progress.moves % dances.length] ?? ['pinwheel', pinwheel];
}

function runOf({ z }: Sprite): number {
  return Math.floor((z - 1) / 13);
}

/** `corner` is the floor's top left. */
function framesOf(card: Sprite, path: Path, corner: { x: number; y: number }, table: Table): Keyframe[] {
  const { delay, approach, duration, poses } = path;
  const style = ({ x, y, turn, size }: Pose): Keyframe => ({
    ...styleOf({
      x: corner.x + x - table.cardWidth / 2,
      y: corner.y + y - table.cardHeight / 2,
      scale: Math.min(size / table.cardHeight, 1.2),
    }),
    rotate: `${turn}rad`,
  });
  const home = { ...styleOf(placeOf(card, table)), rotate: '0rad' };
  const offsetOf = (step: number): number =>
    Math.min((delay + approach + (duration * step) / (poses.length - 1)) / DANCE_MILLIS, 1);
  const way = poses.map((pose, step) => ({ ...style(pose), offset: offsetOf(step) }));
  return [home, { ...home, offset: delay / DANCE_MILLIS, easing: 'ease-in-out' }, ...way, { ...way.at(-1), offset: 1 }];
}

export class Celebration implements View {
  #context: Context;
  #ornaments = h('div', 'ornaments');
  /** What the dance was laid out for. */
  #drawn = '';
  #animations: Animation[] = [];
  #timers: number[] = [];
  /** While the win card is waiting. */
  #playing: { frame: Frame; since: number } | undefined;

  constructor(context: Context) {
    const { stage, signal } = context;
    this.#context = context;
    stage.tableau.append(this.#ornaments);
    const skip = (event: Event): void => {
      const playing = this.#playing;
      if (!playing || (event as KeyboardEvent).repeat || performance.now() - playing.since < SKIP_AFTER_MILLIS) return;
      this.#show(playing.frame, 0);
    };
    // At the end of a press, or its click would land on the card that it has brought.
    for (const type of ['click', 'keydown']) stage.root.addEventListener(type, skip, { capture: true, signal });
    signal.addEventListener('abort', () => this.#clear());
  }

  draw(frame: Frame): void {
    const { progress, mode, table, slots } = frame;
    const isWon = progress.status === 'won' && mode.kind === 'playing' && progress.credit !== 'borrowed';
    const drawn = isWon ? JSON.stringify([progress.revision, table.foundations, table.floor, slots]) : '';
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    this.#context.stage.board.toggleAttribute('data-won', isWon);
    // After a reload or a turn of the phone, the cards simply lie as the dance would leave them.
    if (isWon) this.#show(frame, happened(frame, 'won') ? paceOf(frame) : 0);
    else this.#clear();
  }

  #show(frame: Frame, pace: number): void {
    this.#clear();
    const { board } = this.#context.stage;
    const [name, dance] = danceFor(frame);
    this.#ornaments.dataset.dance = name;
    if (!pace) {
      this.#dance(frame, dance, 0, 0);
      return;
    }
    const since = performance.now();
    this.#playing = { frame, since };
    board.toggleAttribute('data-celebrating', true);
    this.#after(SET_UP_MILLIS, () => this.#dance(frame, dance, pace, since + RUN_TIMES.landed * pace));
    this.#after((RUN_TIMES.landed + DANCE_MILLIS) * pace, () => this.#bringWinCard());
  }

  /**
   * `start` is when it is to begin, by `performance.now()`. Every animation spans the whole dance, since each one that
   * begins or ends has all the others restyled.
   */
  #dance(frame: Frame, dance: Dance, pace: number, start: number): void {
    const { tableau, board } = this.#context.stage;
    const { offsetLeft: x, offsetTop: y, offsetWidth: width, offsetHeight } = tableau;
    const height = offsetHeight > width ? Math.max(offsetHeight - WIN_CARD_HEIGHT, offsetHeight / 2) : offsetHeight;
    const floor: Floor = { width, height, runs: frame.table.foundations.length };
    const wait = (): number => (pace ? start - performance.now() : 0);
    const play = (node: HTMLElement, frames: Keyframe[], fill: FillMode): void => {
      const timing = { delay: wait(), duration: DANCE_MILLIS * pace, fill };
      this.#animations.push(node.animate(pace ? frames : frames.slice(-1), timing));
    };
    for (const { node, frames } of dance.ornaments(floor)) play(this.#ornaments.appendChild(node), frames, 'both');
    const send = (cards: Sprite[]): void => {
      const nodes = cards.map(({ id }) => board.querySelector<HTMLElement>(`.cards [data-id="${id}"]`));
      // If a card's flight overlapped its dance, the whole dance would run on the main thread.
      const flights = nodes.flatMap((node) => (node?.hasAttribute('data-flying') ? node.getAnimations() : []));
      for (const flight of flights) flight.finish();
      cards.forEach((card, place) => {
        const node = nodes[place];
        node?.toggleAttribute('data-dancing', true);
        if (node)
          play(node, framesOf(card, dance.path(floor, runOf(card), card.index), { x, y }, frame.table), 'forwards');
      });
    };
    const cards = [...frame.cards].sort((one, other) => runOf(one) - runOf(other) || one.index - other.index);
    for (let first = 0; first < cards.length; first += AT_A_TIME) {
      const some = cards.slice(first, first + AT_A_TIME);
      const isLanding = some.some((card) => runOf(card) === floor.runs - 1);
      if (pace) this.#after(isLanding ? wait() : (first / AT_A_TIME) * SET_UP_MILLIS * pace, () => send(some));
      else send(some);
    }
  }

  #after(millis: number, work: () => void): void {
    this.#timers.push(setTimeout(work, millis));
  }

  #bringWinCard(): void {
    const { stage, dispatch } = this.#context;
    if (!this.#playing) return;
    this.#playing = undefined;
    stage.board.removeAttribute('data-celebrating');
    if (stage.shadow.activeElement && !stage.board.inert) dispatch({ page: { kind: 'focusTable' } });
  }

  #clear(): void {
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
    for (const animation of this.#animations.splice(0)) animation.cancel();
    for (const node of this.#context.stage.board.querySelectorAll('[data-dancing]'))
      node.removeAttribute('data-dancing');
    this.#ornaments.replaceChildren();
    this.#bringWinCard();
  }
}
