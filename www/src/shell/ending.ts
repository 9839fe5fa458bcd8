/** The card shown when a game is won, or beside the columns when it is over. It never blocks the table. */

import type { Control, Settings } from '#catalogue';
import type { Ending } from '#game';
import type { Records } from '#records';
import { button, type Child, h, icon, setAttribute, setChildren } from '../dom.ts';
import type { TextKey } from '../language/catalogue.ts';
import { clockText } from '../language/words.ts';
import type { Action, Context, Frame, PageIntent, Preferences, View } from '../view.ts';
import { ICONS } from './icons.ts';
import { WHY_LOST } from './narration.ts';

/** A label, the control that allows it, and what it does. */
type Choice = [TextKey, Control, Action];

export class EndingCard implements View {
  #context: Context;
  #records: Records;
  #element = h('section', { class: 'ending', part: 'ending', 'aria-labelledby': 'ending', tabindex: -1, hidden: true });
  #drawn = '';

  constructor(context: Context, records: Records) {
    [this.#context, this.#records] = [context, records];
    context.stage.board.append(this.#element);
  }

  applyPreferences(): void {
    this.#drawn = '?';
  }

  hear({ kind }: PageIntent): void {
    if (kind === 'focusTable') this.#takeFocus();
  }

  /** The card itself, so that a key still held from the last move presses nothing. */
  #takeFocus(): void {
    const isShowing = this.#drawn.startsWith('won') && !this.#context.stage.board.hasAttribute('data-celebrating');
    if (isShowing) this.#element.focus({ preventScroll: true });
  }

  draw(frame: Frame, preferences: Preferences): void {
    const { ending, progress } = frame;
    const { words, dispatch, stage } = this.#context;
    const shown = ending ? `${ending} ${progress.key} ${progress.cursor > 0}` : '';
    if (shown === this.#drawn) return;
    this.#drawn = shown;
    this.#element.hidden = !ending;
    setAttribute(stage.board, 'data-over', ending !== null && ending !== 'won');
    if (!ending) {
      this.#element.replaceChildren();
      return;
    }
    const close = button(
      { class: 'close', 'aria-label': words.say('close') },
      () => dispatch('close-ending'),
      icon(ICONS.close),
    );
    setChildren(
      this.#element,
      ...(ending === 'won' ? this.#won(frame, preferences) : this.#lost(ending, frame, preferences)),
      close,
    );
    this.#element.dataset.ending = ending === 'won' ? 'won' : 'stuck';
    if (stage.shadow.activeElement) this.#takeFocus();
  }

  #won({ progress, settings }: Frame, preferences: Preferences): Child[] {
    const { say } = this.#context.words;
    if (progress.credit === 'borrowed') {
      return [
        h('h2', { id: 'ending' }, say('won.borrowed')),
        h('p', '', say('won.borrowed.note')),
        this.#choices(preferences, ['won.own', 'restart', 'restart'], ['new', 'new', 'new']),
      ];
    }
    const figure = (label: TextKey, value: string | number): HTMLElement =>
      h('div', '', h('dt', '', say(label)), h('dd', '', String(value)));
    const help = (['undos', 'hints'] as const).filter((aid) => progress[aid] > 0);
    return [
      h('h2', { id: 'ending' }, say('won.title')),
      h(
        'dl',
        'figures',
        settings.score === 'on' && figure('score', progress.score),
        figure('moves', progress.moves),
        settings.clock === 'on' && figure('time', clockText(progress.millis / 1000)),
      ),
      this.#feats(progress.key, settings),
      help.length > 0 && h('p', 'quiet', help.map((aid) => say(`won.${aid}`, { count: progress[aid] })).join(' · ')),
      progress.credit === 'helped' && h('p', 'quiet', say('won.helped')),
      this.#choices(
        preferences,
        ['new', 'new', 'new'],
        ['review', 'review', 'review'],
        ['share', 'seed', { page: { kind: 'share', what: 'result' } }],
      ),
      h('slot', { name: 'win' }),
    ];
  }

  #feats(key: string, { score, clock }: Settings): Child {
    const { words } = this.#context;
    const feats = this.#records.feats(key);
    if (!feats) return undefined;
    const shown = {
      ...feats,
      bestScore: feats.bestScore && score === 'on',
      bestTime: feats.bestTime && clock === 'on',
    };
    const broken = (['isFirstWin', 'bestScore', 'bestTime', 'bestMoves'] as const).filter((name) => shown[name]);
    const texts = broken.map((name) => words.say(`feat.${name}`));
    if (feats.streak > 1)
      texts.push(words.say(feats.bestStreak ? 'feat.bestStreak' : 'feat.streak', { count: feats.streak }));
    return texts.length > 0 && h('ul', 'feats', ...texts.map((text) => h('li', '', text)));
  }

  #lost(ending: Exclude<Ending, 'won'>, { progress }: Frame, preferences: Preferences): Child[] {
    const { say } = this.#context.words;
    const back: Choice[] =
      progress.cursor > 0
        ? [
            ['rescue', 'check', 'rescue'],
            ['review', 'review', 'review'],
          ]
        : [];
    const peeks = progress.cursor > 0 && !progress.assisted && preferences.controls.includes('check');
    return [
      h('h2', { id: 'ending' }, say('stuck.title')),
      h('p', '', say(WHY_LOST[ending])),
      this.#choices(preferences, ['new', 'new', 'new'], ['restart', 'restart', 'restart'], ...back),
      peeks && h('p', 'quiet', say('stuck.peeks')),
    ];
  }

  /** The first is the main one. */
  #choices({ controls }: Preferences, ...choices: Choice[]): HTMLElement {
    const { words, dispatch } = this.#context;
    const pill = ([label, , action]: Choice, place: number): HTMLElement =>
      button({ class: place ? 'pill' : 'pill main', 'data-do': label }, () => dispatch(action), words.say(label));
    return h('div', 'choices', ...choices.filter(([, control]) => controls.includes(control)).map(pill));
  }
}
