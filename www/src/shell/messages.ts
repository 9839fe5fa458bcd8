/** What the game says: a passing message, what stays true meanwhile, and words for screen readers alone. */

import type { Offer, StorageProblem } from '#game';
import { button, type Child, h, icon, setAttribute, setChildren } from '../dom.ts';
import {
  type Action,
  type Button,
  type FirstContext,
  type Frame,
  happened,
  type Message,
  type PageIntent,
  type View,
} from '../view.ts';
import { ICONS } from './icons.ts';

const SHOWN_MILLIS = 6000;
const EXPORT: Action = { page: { kind: 'export' } };

export class Messages implements View {
  #context: FirstContext;
  #toast = h('div', { class: 'toast', hidden: true });
  #offerRow = h('div', { class: 'offer', hidden: true });
  #spoken = h('div', { class: 'unseen', role: 'status' });
  #message: Message | undefined;
  #offer: Offer | null = null;
  /** Why moves are not being saved, and whether the player has closed the warning. */
  #unsaved: StorageProblem | null = null;
  #isWarningClosed = false;
  #isDragging = false;
  #timer = 0;
  #translation: unknown;

  constructor(context: FirstContext) {
    this.#context = context;
    context.stage.messages.append(this.#toast, this.#offerRow);
    context.stage.root.append(this.#spoken);
    context.signal.addEventListener('abort', () => clearTimeout(this.#timer));
  }

  /** A passing message cannot be said again in another language, so it goes. */
  applyLook(): void {
    const { translation } = this.#context.words;
    if (translation === this.#translation) return;
    this.#translation = translation;
    this.#renderOffer();
    this.#show(this.#message?.isLasting ? this.#message : undefined);
  }

  draw(frame: Frame): void {
    const { offer, unsaved } = frame;
    const isOutdated = this.#message && !this.#message.isLasting && happened(frame, 'started', 'played', 'undone');
    this.#isDragging = frame.progress.isDragging;
    if (!isOutdated && offer === this.#offer && unsaved === this.#unsaved) return;
    this.#isWarningClosed &&= unsaved === this.#unsaved;
    [this.#offer, this.#unsaved] = [offer, unsaved];
    if (isOutdated) this.#message = undefined;
    this.#renderOffer();
    this.#render();
  }

  hear(intent: PageIntent): void {
    if (intent.kind === 'speak') this.#speak(intent.text, intent.isAdded);
    if (intent.kind !== 'tell') return;
    const [message, showing] = [intent.message, this.#message];
    if (message && message.spoken !== '') this.#speak(message.spoken ?? message.text, message.isAside);
    this.#show(message?.isAside && showing ? { ...showing, text: `${message.text} ${showing.text}` } : message);
  }

  /** A new node each time, so that the same words are read again. */
  #speak(text: string, isAdded: boolean = false): void {
    if (isAdded) this.#spoken.append(h('span', '', ` ${text}`));
    else this.#spoken.replaceChildren(h('span', '', text));
  }

  #show(message: Message | undefined): void {
    clearTimeout(this.#timer);
    this.#message = message;
    // Taking it away means layout, which a drag should not pay for.
    const expire = (): void => this.#show(this.#isDragging ? this.#message : undefined);
    if (message && !message.isLasting && !message.buttons?.length) this.#timer = setTimeout(expire, SHOWN_MILLIS);
    this.#render();
  }

  #render(): void {
    const { words, stage, dispatch } = this.#context;
    const message = this.#message;
    const dismiss = (): void => {
      this.#isWarningClosed ||= !message;
      dispatch({ page: { kind: 'tell', message: undefined } });
    };
    const close = (): void => {
      dismiss();
      if (message?.closing) dispatch(message.closing);
    };
    const choice = ({ label, action, sign }: Button): Child => {
      const choose = (): void => {
        // The warning stays true after an export.
        if (message) dismiss();
        dispatch(action);
      };
      if (!sign) return button('pill', choose, label);
      return button({ class: 'pill', 'aria-label': label }, choose, icon(sign), h('span', '', label));
    };
    const text = message?.text ?? (this.#unsaved && !this.#isWarningClosed && words.say(`storage.${this.#unsaved}`));
    const buttons = message ? (message.buttons ?? []) : [{ label: words.say('export'), action: EXPORT }];
    const waits = !message || message.isLasting || Boolean(message.buttons?.length);
    setChildren(this.#toast, ...(text ? [h('p', '', text), ...buttons.map(choice), waits && this.#closer(close)] : []));
    this.#toast.hidden = !text;
    setAttribute(this.#toast, 'data-notice', (message?.isLasting ?? !message) && buttons.length > 0);
    setAttribute(stage.board, 'data-numbered', message?.namesColumns);
    stage.messages.hidden = !text && !this.#offer;
  }

  #renderOffer(): void {
    const { words, dispatch } = this.#context;
    const offer = this.#offer;
    const content = offer && [
      offer !== 'rescued' && h('p', '', words.say(offer === 'left' ? offer : `offer.${offer}`)),
      button('pill', () => dispatch('take-back'), words.say(offer === 'rescued' ? 'offer.return' : 'takeBack')),
      this.#closer(() => dispatch('decline-offer')),
    ];
    setChildren(this.#offerRow, ...(content || []));
    this.#offerRow.hidden = !offer;
  }

  #closer(run: () => void): HTMLElement {
    return button({ class: 'close', 'aria-label': this.#context.words.say('close') }, run, icon(ICONS.close));
  }
}
