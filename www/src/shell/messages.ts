/** What the game says: one message at a time, in a place where no card is, and words for screen readers alone. */

import { button, type Child, h, icon, setAttribute, setChildren } from '../dom.ts';
import {
  type Button,
  type FirstContext,
  type Frame,
  happened,
  type Message,
  type PageIntent,
  type View,
} from '../view.ts';
import { ICONS } from './icons.ts';

const LEAST_MILLIS = 6000;
const MILLIS_A_LETTER = 100;

function waits({ isLasting, waitsForMove, buttons }: Message): boolean {
  return Boolean(isLasting || waitsForMove || buttons?.length);
}

export class Messages implements View {
  #context: FirstContext;
  #toast = h('div', { class: 'toast', hidden: true });
  #spoken = h('div', { class: 'unseen', role: 'status' });
  #passing: Message | undefined;
  /** It shows while there is no passing one. */
  #standing: Message | undefined;
  #isDragging = false;
  #timer = 0;
  #translation: unknown;

  constructor(context: FirstContext) {
    this.#context = context;
    context.stage.messages.append(this.#toast);
    context.stage.root.append(this.#spoken);
    context.signal.addEventListener('abort', () => clearTimeout(this.#timer));
  }

  /** A passing message cannot be said again in another language, so it goes. */
  applyPreferences(): void {
    const { translation } = this.#context.words;
    if (translation !== this.#translation && !this.#passing?.isLasting) this.#show(undefined);
    this.#translation = translation;
  }

  draw(frame: Frame): void {
    this.#isDragging = frame.progress.isDragging;
    if (this.#passing && !this.#passing.isLasting && happened(frame, 'started', 'played', 'undone'))
      this.#show(undefined);
  }

  hear(intent: PageIntent): void {
    if (intent.kind === 'speak') this.#speak(intent.text, intent.isAdded);
    if (intent.kind === 'stand') {
      this.#standing = intent.message;
      if (!this.#passing) this.#render();
    }
    if (intent.kind !== 'tell') return;
    const { message } = intent;
    if (message?.isAside && this.#passing?.isLasting) return;
    if (message && message.spoken !== '') this.#speak(message.spoken ?? message.text, message.isAside);
    this.#show(message);
  }

  /** A new node each time, so that the same words are read again. */
  #speak(text: string, isAdded: boolean = false): void {
    if (isAdded) this.#spoken.append(h('span', '', ` ${text}`));
    else this.#spoken.replaceChildren(h('span', '', text));
  }

  #show(message: Message | undefined): void {
    clearTimeout(this.#timer);
    this.#passing = message;
    // Taking it away means layout, which a drag should not pay for.
    const expire = (): void => this.#show(this.#isDragging ? message : undefined);
    if (message && !waits(message))
      this.#timer = setTimeout(expire, Math.max(LEAST_MILLIS, message.text.length * MILLIS_A_LETTER));
    this.#render();
  }

  #render(): void {
    const { words, stage, dispatch } = this.#context;
    const [message, isPassing] = [this.#passing ?? this.#standing, this.#passing];
    const after = (action: Button['action'] | undefined) => (): void => {
      if (isPassing) dispatch({ page: { kind: 'tell', message: undefined } });
      if (action) dispatch(action);
    };
    const choice = ({ label, action, sign }: Button): Child =>
      button({ class: 'pill', 'aria-label': sign && label }, after(action), sign && icon(sign), h('span', '', label));
    const close = button(
      { class: 'close', 'aria-label': words.say('close') },
      after(message?.closing),
      icon(ICONS.close),
    );
    // What a message lies over is hidden, and cannot keep the focus.
    if (message && stage.shadow.activeElement?.matches('.title, .speaker')) stage.root.focus({ preventScroll: true });
    setChildren(
      this.#toast,
      ...(message ? [h('p', '', message.text), ...(message.buttons ?? []).map(choice), close] : []),
    );
    stage.messages.hidden = this.#toast.hidden = !message;
    setAttribute(stage.board, 'data-telling', Boolean(message));
  }
}
