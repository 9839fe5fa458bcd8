/** Turns what happens around the game into intents: its size, whether it is in sight, other tabs and time. */

import type { Intent, Visibility } from '#game';
import type { FirstContext, Frame, PageIntent, Stage, View } from '../view.ts';

/** With less of it showing than both of these, the player has scrolled away from the game. */
const IN_SIGHT = 0.25;
const IN_SIGHT_PIXELS = 250;

/** The areas for cards. Offsets, unlike client rectangles, ignore a scaled ancestor. */
function measure({ tableau, stock, foundations }: Stage): number[] {
  return [tableau, stock, foundations].flatMap((area) => [
    area.offsetLeft,
    area.offsetTop,
    area.offsetWidth,
    area.offsetHeight,
  ]);
}

export class Surroundings implements View {
  #context: FirstContext;
  #covers = new Set<string>();
  #isOnScreen = true;
  #visibility: Visibility = 'watched';
  #boxes = '';
  #mayHaveMoved = false;
  #hasDrawn = false;
  #timer = 0;

  constructor(context: FirstContext, storagePrefix: string | undefined) {
    const { stage, signal, dispatch } = context;
    this.#context = context;
    const resizes = new ResizeObserver(() => this.#resize());
    const sightings = new IntersectionObserver(
      (entries) => {
        const { isIntersecting = true, intersectionRatio = 1, intersectionRect } = entries.at(-1) ?? {};
        const isAway = intersectionRatio < IN_SIGHT && (intersectionRect?.height ?? 0) < IN_SIGHT_PIXELS;
        // Keys are the page's again, and must not play a game that cannot be seen.
        if (isAway) (stage.shadow.activeElement as HTMLElement | null)?.blur();
        stage.root.toggleAttribute('data-away', isAway);
        this.#isOnScreen = isIntersecting;
        this.look();
      },
      { threshold: [0, IN_SIGHT / 2, IN_SIGHT] },
    );
    // A toolbar that comes or goes, or a longer title, can move the stock without resizing it.
    for (const area of [
      stage.tableau,
      stage.stock,
      stage.foundations,
      ...stage.board.querySelectorAll('.tools, .meters, .title'),
    ])
      resizes.observe(area);
    sightings.observe(stage.root);
    signal.addEventListener('abort', () => {
      resizes.disconnect();
      sightings.disconnect();
      clearTimeout(this.#timer);
    });
    document.addEventListener('visibilitychange', () => this.look(), { signal });
    addEventListener('pagehide', () => this.look(true), { signal });
    addEventListener('pageshow', () => this.look(), { signal });
    // Even another program's key may have freed room.
    if (storagePrefix) addEventListener('storage', () => dispatch({ kind: 'stored' }), { signal });
  }

  /** What a new engine must know. */
  intents(): Intent[] {
    const boxes = measure(this.#context.stage);
    this.#boxes = boxes.join();
    return [
      { kind: 'resize', boxes },
      ...(this.#visibility === 'watched' ? [] : [{ kind: 'see', visibility: this.#visibility } as const]),
    ];
  }

  applyPreferences(): void {
    this.#mayHaveMoved = true;
  }

  /** A left-handed layout moves the stock without resizing anything. The first frame has just been measured. */
  afterDraw(): void {
    const isDue = this.#mayHaveMoved && this.#hasDrawn;
    [this.#mayHaveMoved, this.#hasDrawn] = [false, true];
    if (isDue) this.#resize();
  }

  draw({ tick }: Frame): void {
    clearTimeout(this.#timer);
    if (tick !== null) this.#timer = setTimeout(() => this.#context.dispatch('tick'), tick);
  }

  hear(intent: PageIntent): void {
    if (intent.kind !== 'cover') return;
    this.#covers[intent.isOn ? 'add' : 'delete'](intent.by);
    this.look();
  }

  #resize(): void {
    const boxes = measure(this.#context.stage);
    if (boxes.join() === this.#boxes) return;
    this.#boxes = boxes.join();
    this.#context.dispatch({ kind: 'resize', boxes });
  }

  look(isLeaving: boolean = false): void {
    const isShown = this.#context.stage.root.isConnected && this.#isOnScreen && !document.hidden && !isLeaving;
    const visibility = this.#covers.size > 0 ? 'covered' : isShown ? 'watched' : 'hidden';
    if (visibility === this.#visibility) return;
    this.#visibility = visibility;
    this.#context.dispatch({ kind: 'see', visibility });
  }
}
