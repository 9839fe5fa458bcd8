/** The loop: an action goes to Rust or to the views, and each frame that comes back goes to every view. */

import { wasmModule } from '#files';
import type { DealText, Intent, Notice } from '#game';
import css from '../../styles/table.css';
import { adoptStyles } from '../dom.ts';
import { Engine } from '../engine/engine.ts';
import { isVersion1, likelySettings, type Place } from '../engine/storage.ts';
import type { Words } from '../language/words.ts';
import { Cover } from '../shell/cover.ts';
import { Header } from '../shell/header.ts';
import { Messages } from '../shell/messages.ts';
import { buildStage } from '../shell/stage.ts';
import { Toolbar } from '../shell/toolbar.ts';
import { tableView } from '../table/table.ts';
import {
  type Action,
  type Context,
  type Frame,
  happened,
  type LaterContext,
  type Look,
  type PageIntent,
  tell,
  type View,
} from '../view.ts';
import type { Attributes } from './config.ts';
import { type Emit, Events } from './events.ts';
import { gated } from './gate.ts';
import { keepHeight } from './height.ts';
import { importLater, type LaterModule } from './import-later.ts';
import { followLinks } from './links.ts';
import { stateOf } from './state.ts';
import { causeOf, hasLayout } from './support.ts';
import { Surroundings } from './surroundings.ts';

export type Later = LaterModule & { context: LaterContext };

export interface Setup {
  shadow: ShadowRoot;
  words: Words;
  place: Place;
  emit: Emit;
}

const LASTING: Notice['kind'][] = ['storage', 'evicted', 'badOption', 'badLink'];

export class Loop {
  readonly context: Context;
  /** The latest, which outlives a crash. */
  frame: Frame | undefined;
  /** The latest that shows the cards as they really lie. */
  trueFrame: Frame | undefined;
  /** What `later()` gives, once it has. */
  loaded: Later | undefined;

  #setup: Setup;
  #life = new AbortController();
  #attributes: Attributes;
  #look: Look;
  #engine: Engine | undefined;
  #cover: Cover;
  #events: Events;
  #surroundings: Surroundings;
  #views: View[];
  #undrawn: (() => void)[] = [];
  /** A frame whose motion has begun, and which is drawn after the next paint or before anything else happens. */
  #led: Frame | undefined;
  #later: Promise<Later> | undefined;
  /** What is still to be told of the time before the later views came. */
  #missed: Notice[] = [];
  #isLaterWanted = false;

  constructor(setup: Setup, attributes: Attributes) {
    // It downloads and compiles while the views are built. A failure is met again, and told, when the game starts.
    wasmModule('game').catch(() => undefined);
    const [{ shadow, words, emit }, { signal }] = [setup, this.#life];
    adoptStyles(shadow, css, signal);
    keepHeight(shadow.host as HTMLElement, shadow, signal);
    const context = { stage: buildStage(shadow, signal), words, dispatch: gated(this.dispatch, emit), signal };
    this.#events = new Events(context, emit);
    [this.context, this.#setup, this.#attributes] = [context, setup, attributes];
    this.#look = { ...attributes, settings: likelySettings(setup.place, attributes.deal.defaults) };
    this.#cover = new Cover(context);
    this.#views = [tableView(context), new Header(context), new Toolbar(context), this.#cover, new Messages(context)];
    this.#surroundings = new Surroundings(context, setup.place.prefix);
    this.#views.push(this.#surroundings);
    if (attributes.readsUrl) this.#views.push(followLinks(context, () => this.#attributes.deal));
    this.configure(attributes);
  }

  get isRunning(): boolean {
    return this.#engine !== undefined;
  }

  readonly dispatch = (action: Action): Frame | undefined => {
    this.#events.hear(action);
    if (typeof action === 'string') return this.#run({ kind: 'do', command: action });
    if (!('page' in action)) return this.#run(action);
    const { page } = action;
    const needsLater = ['panel', 'share', 'fullscreen', 'retry'].includes(page.kind);
    if (needsLater && !this.loaded) this.#wantLater(page);
    else this.#announce(page);
    return undefined;
  };

  /** `key` names a saved game to open in place of the deal. */
  async start(deal: DealText, onReady: () => void, key?: string): Promise<void> {
    const frame = await this.#boot(deal, () => this.start(deal, onReady, key), key);
    if (!frame) return;
    this.#setup.emit('spider-ready', stateOf(this.frame ?? frame));
    onReady();
    // Only after the first paint, so that nothing competes with it.
    requestAnimationFrame(() => setTimeout(() => this.later().catch(() => undefined)));
  }

  stop(): void {
    this.#surroundings.look(true);
    this.#life.abort();
    this.#engine = undefined;
  }

  /** After the element has been added to a page or taken off one. */
  lookAround(): void {
    this.#surroundings.look();
  }

  configure(attributes: Attributes): void {
    this.#catchUp();
    this.#attributes = attributes;
    this.#setup.words.locale = attributes.locale;
    this.#dress({ ...attributes, settings: this.#look.settings });
    if (this.frame) this.#show({ ...this.frame, notices: [] });
  }

  /** Adds a view until the signal is aborted. */
  add(view: View, until: AbortSignal): void {
    this.#views = [...this.#views, view];
    until.addEventListener('abort', () => {
      this.#views = this.#views.filter((other) => other !== view);
    });
  }

  /** Everything that can wait until the table is playable. */
  later(): Promise<Later> {
    this.#later ??= this.#loadLater().catch((error) => {
      this.#later = undefined;
      throw error;
    });
    return this.#later;
  }

  async #loadLater(): Promise<Later> {
    this.#life.signal.throwIfAborted();
    const [module] = await Promise.all([importLater(), wasmModule('records')]);
    const { context, views } = await module.start(this.context, this.#setup.place);
    this.#catchUp();
    this.#views = [...this.#views, ...views];
    this.loaded = { ...module, context };
    for (const view of views) view.dress?.(this.#look);
    if (this.frame) this.#show({ ...this.frame, notices: this.#missed }, views);
    return this.loaded;
  }

  /** For someone who is waiting, so a failure is told. */
  #wantLater(then: PageIntent): void {
    this.#isLaterWanted = true;
    this.later().then(
      () => this.#announce(then),
      (cause) => this.#announce({ kind: 'failed', cause, retry: { page: then } }),
    );
  }

  #run(intent: Intent): Frame | undefined {
    this.#catchUp();
    let frame: Frame | undefined;
    try {
      frame = this.#engine?.dispatch(intent);
    } catch (cause) {
      this.#engine = undefined;
      void this.#recover(cause);
    }
    if (!frame) return undefined;
    const mayLead =
      intent.kind === 'release' || (intent.kind === 'do' && ['tap-stock', 'new'].includes(intent.command));
    if (mayLead && this.#undrawn.length === 0 && this.#views.some((view) => view.lead?.(frame))) {
      this.frame = this.trueFrame = this.#led = frame;
      requestAnimationFrame(() => setTimeout(() => this.#led === frame && this.#catchUp()));
    } else {
      this.#show(frame);
    }
    return frame;
  }

  #catchUp(): void {
    const frame = this.#led;
    this.#led = undefined;
    if (frame && !this.#life.signal.aborted) this.#show(frame);
  }

  /** A view or a listener may dispatch while a frame is being shown. Its frame then waits its turn. */
  #show(frame: Frame, latecomers?: View[]): void {
    this.frame = frame;
    if (!frame.progress.isPreviewing) this.trueFrame = frame;
    const draw = (): void => {
      if (latecomers) for (const view of latecomers) view.draw?.(frame, this.#look);
      else this.#draw(frame);
    };
    if (this.#undrawn.push(draw) > 1) return;
    try {
      for (const next of this.#undrawn) next();
    } finally {
      this.#undrawn = [];
    }
  }

  #draw(frame: Frame): void {
    const isRedressed = frame.settings !== this.#look.settings;
    this.#keepingFocus(() => {
      if (isRedressed) this.#dress({ ...this.#look, settings: frame.settings });
      for (const view of this.#views) view.draw?.(frame, this.#look);
    });
    if (isRedressed && this.loaded) this.#surroundings.resize();
    this.#events.tell(frame);
    if (this.loaded) return;
    if (frame.notices.length > 0)
      this.#missed = [...this.#missed.filter(({ kind }) => LASTING.includes(kind)), ...frame.notices];
    const isWaiting =
      happened(frame, 'askBeforeDeal', 'askBeforePeek') ||
      frame.ending ||
      frame.mode.kind !== 'playing' ||
      frame.asks.some((ask) => ask.question !== 'newDeal' && ask.question !== 'chance');
    if (isWaiting && !this.#isLaterWanted) this.#wantLater({ kind: 'retry' });
    this.#isLaterWanted &&= Boolean(isWaiting);
  }

  #dress(look: Look): void {
    this.#look = look;
    for (const view of this.#views) view.dress?.(look);
  }

  #announce(intent: PageIntent): void {
    if (this.#life.signal.aborted) return;
    this.#keepingFocus(() => {
      for (const view of this.#views) view.hear?.(intent);
    });
    if (intent.kind !== 'failed') return;
    const kind = intent.cause instanceof WebAssembly.RuntimeError ? 'crash' : 'download';
    const { say } = this.#setup.words;
    this.dispatch(
      tell(
        say(
          kind === 'crash'
            ? 'error.solver'
            : causeOf(intent.cause) === 'error.load'
              ? 'error.download'
              : 'error.browser',
        ),
        {
          buttons: [{ label: say('retry'), action: intent.retry }],
        },
      ),
    );
    this.#setup.emit('spider-error', { kind, message: String(intent.cause) });
  }

  /** Keeps the keyboard in the game when what had the focus goes away. */
  #keepingFocus(change: () => void): void {
    const { shadow } = this.#setup;
    const before = shadow.activeElement;
    change();
    const isLost =
      before &&
      (shadow.activeElement ?? before) === before &&
      (!shadow.activeElement || before.closest(':disabled,[hidden]'));
    if (isLost) for (const view of this.#views) view.hear?.({ kind: 'focusTable' });
  }

  /** Gives the first frame, unless the game could not start. */
  async #boot(deal: DealText, retry: () => void, key?: string): Promise<Frame | undefined> {
    const { signal } = this.#life;
    this.#cover.showFailure(undefined);
    try {
      if (!hasLayout()) throw new Error('this browser has no container queries');
      const problem = isVersion1(this.#setup.place) ? (await this.later()).context.records.absorbVersion1() : null;
      const first = (): Intent[] => [
        ...(problem ? [{ kind: 'absorbed', problem } as const] : []),
        ...(key ? [{ kind: 'resume', key } as const] : []),
        { kind: 'keepTo', games: this.#attributes.games, deal },
        ...this.#surroundings.intents(),
      ];
      this.#engine = await Engine.start(this.#setup.place, signal, deal, first);
    } catch (error) {
      if (signal.aborted) return undefined;
      const why = causeOf(error);
      this.#cover.showFailure({ why, retry: why === 'error.load' ? retry : undefined });
      this.#setup.emit('spider-error', { kind: why === 'error.load' ? 'download' : 'browser', message: String(error) });
      return undefined;
    }
    const { frame } = this.#engine;
    this.#show(frame);
    return frame;
  }

  async #recover(cause: unknown): Promise<void> {
    if (
      !(await this.#boot({ ...this.#attributes.deal, seed: undefined, daily: undefined }, () => this.#recover(cause)))
    )
      return;
    this.dispatch(tell(this.#setup.words.say('error.crash'), { isLasting: true }));
    this.#setup.emit('spider-error', { kind: 'crash', message: String(cause) });
  }
}
