/** One element's game while it is on a page: its loop, put together with the views of the first download. */
import css from '../../styles/table.css';
import { adoptStyles } from '../dom.ts';
import type { Attributes } from '../element/config.ts';
import { type Emit, Events } from '../element/events.ts';
import { Gate } from '../element/gate.ts';
import { keepHeight } from '../element/height.ts';
import { followLinks } from '../element/links.ts';
import { gameModule } from '../engine/downloads.ts';
import { likelySettings, type Saves } from '../engine/storage.ts';
import type { FirstWords } from '../language/words.ts';
import type { Lazy } from '../lazy.ts';
import { Cover } from '../shell/cover.ts';
import { Header } from '../shell/header.ts';
import { Messages } from '../shell/messages.ts';
import { speaker } from '../shell/speaker.ts';
import { buildStage } from '../shell/stage.ts';
import { Toolbar } from '../shell/toolbar.ts';
import { tableView } from '../table/table.ts';
import type { FirstContext } from '../view.ts';
import { tellFailures } from './failures.ts';
import { Language } from './language.ts';
import { type Later, loadLater } from './load-later.ts';
import { Loop } from './loop.ts';
import { type Opening, Starter } from './starter.ts';
import { Surroundings } from './surroundings.ts';

export interface Setup {
  shadow: ShadowRoot;
  words: FirstWords;
  saves: Saves;
  emit: Emit;
}

export class Game {
  readonly context: FirstContext;
  readonly loop: Loop;
  readonly gate: Gate;
  /** Everything that can wait until the table is playable. */
  readonly later: Lazy<Later>;
  #life = new AbortController();
  #attributes: Attributes;
  #surroundings: Surroundings;
  #starter: Starter;

  constructor({ shadow, words, saves, emit }: Setup, attributes: Attributes) {
    // It downloads and compiles while the views are built.
    gameModule.preload();
    const { signal } = this.#life;
    adoptStyles(shadow, css, signal);
    keepHeight(shadow.host as HTMLElement, shadow, signal);
    const loop = new Loop(shadow, { ...attributes, settings: likelySettings(saves, attributes.deal.defaults) }, signal);
    this.gate = new Gate(loop.dispatch, emit);
    const context = { stage: buildStage(shadow, signal), words, dispatch: this.gate.dispatch, signal };
    [this.context, this.loop, this.#attributes] = [context, loop, attributes];

    const [language, cover] = [new Language(context, () => loop.refresh()), new Cover(context)];
    const table = [
      tableView(context),
      new Header(context),
      speaker(context),
      new Toolbar(context),
      cover,
      new Messages(context),
    ];
    const [later, surroundings] = [loadLater(context, loop, saves), new Surroundings(context, saves.prefix)];
    [this.later, this.#surroundings] = [later.files, surroundings];
    this.#starter = new Starter(
      { context, loop, saves, cover, language, surroundings, later: later.files },
      () => this.#attributes,
    );
    loop.add([
      // The words come first, since every other view uses them.
      language,
      ...table,
      tellFailures(context),
      surroundings,
      ...(attributes.readsUrl ? [followLinks(context, () => this.#attributes.deal)] : []),
      later.view,
      this.#starter,
      new Events(context, emit),
    ]);
  }

  /** `onReady` is called once the table takes input, which may be only after the player has pressed Retry. */
  start(opening: Opening, onReady: () => void): void {
    this.#starter.start(opening, () => {
      onReady();
      // After the first paint, so that nothing competes with it.
      requestAnimationFrame(() => setTimeout(() => this.later.preload()));
    });
  }

  stop(): void {
    this.#surroundings.look(true);
    this.#life.abort();
  }

  /** After the element has been added to a page or taken off one. */
  lookAround(): void {
    this.#surroundings.look();
  }

  configure(attributes: Attributes): void {
    const hasOtherControls = attributes.controls.join() !== this.#attributes.controls.join();
    this.#attributes = attributes;
    this.loop.refresh(attributes);
    if (hasOtherControls) this.loop.dispatch({ kind: 'controls', shown: attributes.controls });
  }
}
