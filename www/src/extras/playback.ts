/** Walks through a win that has been laid out for Redo. */

import type { Frame, Table } from '#game';
import { h, setText } from '../dom.ts';
import { happened } from '../notices.ts';
import type { Extras } from './index.ts';

const FINISH_MILLIS = 110;
const SHOW_MILLIS = 900;
const SPEEDS = [1, 2, 5, 0.5];

export class Playback {
  #extras: Extras;
  #timer = 0;
  #millis = 0;
  #speed = 1;
  #bar: { close: () => void; toggle: HTMLElement; count: HTMLElement } | undefined;

  constructor(extras: Extras) {
    this.#extras = extras;
    extras.game.signal.addEventListener('abort', (): void => clearTimeout(this.#timer));
  }

  get isPlaying(): boolean {
    return this.#millis > 0;
  }

  /** Auto-finish: brisk, with no controls. */
  finish(): void {
    this.#play(FINISH_MILLIS);
    this.#step();
  }

  /** "Show me", with controls. */
  demonstrate(): void {
    const { game, dock } = this.#extras;
    const { say } = game.words;
    const stepBy = (intent: (table: Table) => boolean): void => {
      this.#play(0);
      game.act(intent);
    };
    const speed = dock.tool('speed', (): void => {
      this.#speed = SPEEDS[(SPEEDS.indexOf(this.#speed) + 1) % SPEEDS.length] ?? 1;
      showSpeed();
      if (this.isPlaying) this.#play(SHOW_MILLIS / this.#speed);
    });
    const showSpeed = (): void => setText(speed.lastChild ?? speed, say('speed.times', { speed: this.#speed }));
    const toggle = dock.tool('pause', (): void => this.#play(this.isPlaying ? 0 : SHOW_MILLIS / this.#speed));
    const count = h('p');
    const tools = h(
      'div',
      'tools',
      dock.tool('back', (): void => stepBy((table: Table): boolean => table.undo())),
      toggle,
      dock.tool('step', (): void => stepBy((table: Table): boolean => table.redo())),
      speed,
      dock.tool('takeOver', (): void => this.stop()),
    );
    showSpeed();
    this.#bar = { toggle, count, close: dock.open('show', toggle, count, tools) };
    this.#play(SHOW_MILLIS / this.#speed);
    this.onFrame(game.frame);
  }

  /** Hands the game back to the player. */
  stop(): void {
    const wasPlaying = this.isPlaying;
    if (!wasPlaying && !this.#bar) return;
    this.#play(0);
    this.#bar?.close();
    this.#bar = undefined;
    // Nothing was watching for the end of the game meanwhile.
    if (wasPlaying) this.#extras.adviser.onFrame(this.#extras.game.frame);
  }

  onFrame(frame: Frame): void {
    const { state, progress } = frame;
    if (!state.canRedo || happened(frame, 'started')) this.stop();
    else if (this.#bar)
      setText(this.#bar.count, this.#extras.game.words.say('show.left', { count: progress.length - progress.cursor }));
  }

  /** 0 pauses. */
  #play(millis: number): void {
    clearInterval(this.#timer);
    this.#millis = millis;
    if (millis) this.#timer = setInterval((): void => this.#step(), millis);
    const { childNodes } = this.#extras.dock.tool(millis ? 'pause' : 'play', (): void => undefined);
    this.#bar?.toggle.replaceChildren(...childNodes);
  }

  #step(): void {
    const { game } = this.#extras;
    if (document.hidden || game.isPaused || game.isCovered) return;
    if (!game.act((table: Table): boolean => table.redo())) this.stop();
  }
}
