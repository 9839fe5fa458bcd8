/** The loop: an action goes to Rust or to the views, and each frame that comes back goes to every view. */
import type { SettingName, Settings } from '#catalogue';
import type { Intent } from '#game';
import type { Engine } from '../engine/engine.ts';
import {
  type Action,
  type Config,
  type Frame,
  isChoice,
  type PageIntent,
  type Preferences,
  type View,
} from '../view.ts';
import { keepingFocus } from './focus.ts';

/** The intents whose frame may be drawn after the next paint. A script expects the table to be drawn when its call returns. */
const MAY_WAIT = ['release', 'tapStock', 'new', 'resize'];

/** New preferences redraw everything, which the game's own notes of its tips do not call for. */
function hasOtherChoices(one: Settings, other: Settings): boolean {
  return (
    one !== other && (Object.keys(one) as SettingName[]).some((name) => one[name] !== other[name] && isChoice(name))
  );
}

export class Loop {
  /** The latest, which outlives a crash. */
  frame: Frame | undefined;
  /** The latest that shows the cards as they really lie. */
  trueFrame: Frame | undefined;
  #shadow: ShadowRoot;
  #signal: AbortSignal;
  #preferences: Preferences;
  #engine: Engine | undefined;
  #views: View[] = [];
  #undrawn: (() => void)[] = [];
  /** A frame whose motion has begun. It is drawn after the next paint, or before anything else happens. */
  #delayed: Frame | undefined;

  constructor(shadow: ShadowRoot, preferences: Preferences, signal: AbortSignal) {
    [this.#shadow, this.#preferences, this.#signal] = [shadow, preferences, signal];
  }

  get isRunning(): boolean {
    return this.#engine !== undefined && !this.#signal.aborted;
  }

  /** Gives the frame that came of an intent, if there is a new one. */
  readonly dispatch = (action: Action): Frame | undefined => {
    for (const view of this.#views) view.overhear?.(action);
    if (typeof action === 'string') return this.#run({ kind: 'do', command: action });
    if (!('page' in action)) return this.#run(action);
    this.announce(action.page);
    return undefined;
  };

  /** Draws the engine's first frame, and sends it all intents from now on. */
  attach(engine: Engine): void {
    this.#engine = engine;
    this.#show(engine.frame);
  }

  /** The views are shown the table as it stands, but not what happened before they came. They leave at `until`. */
  add(views: View[], until?: AbortSignal): void {
    this.#catchUp();
    this.#views = [...this.#views, ...views];
    until?.addEventListener('abort', () => {
      this.#views = this.#views.filter((view) => !views.includes(view));
    });
    for (const view of views) view.applyPreferences?.(this.#preferences);
    this.#inTurn(() => {
      for (const view of views) if (this.frame) view.draw?.({ ...this.frame, notices: [] }, this.#preferences);
    });
  }

  /** Draws everything again, after a change of the owner's choices or of the words. */
  refresh(config?: Config): void {
    this.#catchUp();
    this.#applyPreferences({ ...this.#preferences, ...config });
    if (this.frame) this.#show({ ...this.frame, notices: [] });
  }

  announce(intent: PageIntent): void {
    if (!this.#signal.aborted) this.#withEveryView((view) => view.hear?.(intent));
  }

  #run(intent: Intent): Frame | undefined {
    this.#catchUp();
    let frame: Frame | undefined;
    try {
      frame = this.isRunning ? this.#engine?.dispatch(intent) : undefined;
    } catch (cause) {
      this.#engine = undefined;
      this.announce({ kind: 'crashed', cause });
    }
    if (!frame) return undefined;
    const mayWait = MAY_WAIT.includes(intent.kind === 'do' ? intent.command : intent.kind);
    if (mayWait && this.#undrawn.length === 0 && this.#views.some((view) => view.startMotion?.(frame)))
      this.#showAfterPaint(frame);
    else this.#show(frame);
    return frame;
  }

  #showAfterPaint(frame: Frame): void {
    this.frame = this.trueFrame = this.#delayed = frame;
    requestAnimationFrame(() => setTimeout(() => this.#delayed === frame && this.#catchUp()));
  }

  #catchUp(): void {
    const frame = this.#delayed;
    this.#delayed = undefined;
    if (frame && !this.#signal.aborted) this.#show(frame);
  }

  #show(frame: Frame): void {
    this.frame = frame;
    if (!frame.progress.isPreviewing) this.trueFrame = frame;
    this.#inTurn(() => {
      if (hasOtherChoices(frame.settings, this.#preferences.settings))
        this.#applyPreferences({ ...this.#preferences, settings: frame.settings });
      this.#withEveryView((view) => view.draw?.(frame, this.#preferences));
      for (const view of this.#views) view.afterDraw?.(frame);
    });
  }

  /** A view or a listener may dispatch while a frame is being drawn. Its frame then waits its turn. */
  #inTurn(draw: () => void): void {
    if (this.#undrawn.push(draw) > 1) return;
    try {
      for (const next of this.#undrawn) next();
    } finally {
      this.#undrawn = [];
    }
  }

  #applyPreferences(preferences: Preferences): void {
    this.#preferences = preferences;
    this.#withEveryView((view) => view.applyPreferences?.(preferences));
  }

  #withEveryView(work: (view: View) => void): void {
    const refocus = (): void => {
      for (const view of this.#views) view.hear?.({ kind: 'focusTable' });
    };
    keepingFocus(this.#shadow, () => this.#views.forEach(work), refocus);
  }
}
