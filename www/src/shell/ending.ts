/** The card shown when a game is won, or beside the columns when it is over. It never blocks the table. */

import type { Control, Settings } from '#catalogue';
import type { Ending } from '#game';
import type { Duel, Records } from '#records';
import { button, type Child, h, icon, setAttribute, setChildren } from '../dom.ts';
import type { TextKey } from '../language/catalogue.ts';
import { localDay } from '../language/dates.ts';
import { clockText } from '../language/words.ts';
import { untilLanded } from '../motion/flyer.ts';
import { dealRung, isRungOffered, rungName } from '../panels/ladder.ts';
import { isOffered } from '../panels/widgets.ts';
import { computersResult, sideBySide } from '../rivals/results.ts';
import { mayInviteToToday } from '../today/today.ts';
import { weekOfWin } from '../today/week.ts';
import type { Action, Context, Frame, PageIntent, Preferences, View } from '../view.ts';
import { ICONS } from './icons.ts';
import { WHY_LOST } from './narration.ts';
import { showScrolling } from './scrolling.ts';

/** A label, the control that allows it, and what it does. */
type Choice = [TextKey, Control, Action];

const NEW_GAME: Choice = ['new', 'new', 'new'];
const ANSWER: Choice = ['challenge.answer', 'seed', { page: { kind: 'share', what: 'answer' } }];

export class EndingCard implements View {
  #context: Context;
  #records: Records;
  #element = h('section', { class: 'ending', part: 'ending', 'aria-labelledby': 'ending', tabindex: -1, hidden: true });
  #computer = h('div', { class: 'computer', role: 'status' });
  #latest: { frame: Frame; preferences: Preferences } | undefined;
  #drawn = '';
  #duel = '';
  /** The computer answered, or failed to, while the card was waiting. */
  #wasToldEarly = false;
  /** The key of the game whose challenge a friend has just answered. */
  #answered: string | undefined;
  /** The game in which the computer has found no place to go back to. */
  #beyondRescue: { key: string; wasNeverWinnable: boolean } | undefined;

  constructor(context: Context, records: Records) {
    [this.#context, this.#records] = [context, records];
    context.stage.board.append(this.#element);
    context.signal.addEventListener('abort', showScrolling(this.#element));
  }

  applyPreferences(): void {
    this.#drawn = '?';
  }

  hear(intent: PageIntent): void {
    if (intent.kind === 'focusTable') this.#takeFocus();
    if (intent.kind !== 'rivalKnown' || !this.#latest?.frame.ending) return;
    this.#answered = intent.answered ?? this.#answered;
    this.#wasToldEarly = Boolean(this.#element.hidden);
    if (this.#wasToldEarly) return;
    const { frame, preferences } = this.#latest;
    // A whole new card would take the focus from its buttons.
    if (!intent.answered && this.#duel === JSON.stringify(this.#records.duel(frame.progress.key)))
      this.#drawComputer(frame, preferences, true);
    else this.#redraw(frame, preferences);
  }

  /** The card itself, so that a key still held from the last move presses nothing. */
  #takeFocus(): void {
    const isShowing = this.#drawn.startsWith('won') && !this.#context.stage.board.hasAttribute('data-celebrating');
    if (isShowing) this.#element.focus({ preventScroll: true });
  }

  draw(frame: Frame, preferences: Preferences): void {
    this.#latest = { frame, preferences };
    for (const notice of frame.notices)
      if (notice.kind === 'notRescued') this.#beyondRescue = { ...notice, key: frame.progress.key };
    if (!frame.ending) this.#wasToldEarly = false;
    this.#update();
  }

  #update(): void {
    const { stage, signal } = this.#context;
    if (!this.#latest || signal.aborted) return;
    const { frame, preferences } = this.#latest;
    const { ending, progress } = frame;
    // The card of a lost game takes room from the table, which must not change under cards that are still flying.
    const landing = ending && ending !== 'won' && this.#element.hidden && untilLanded(stage.board);
    if (landing) return void landing.then(() => this.#update());
    const shown = ending ? `${ending} ${progress.key} ${progress.cursor > 0} ${this.#beyondRescue?.key}` : '';
    if (shown === this.#drawn) return;
    this.#drawn = shown;
    this.#redraw(frame, preferences);
  }

  #redraw(frame: Frame, preferences: Preferences): void {
    const { ending, progress } = frame;
    const { words, dispatch, stage } = this.#context;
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
    const duel = this.#records.duel(progress.key);
    this.#duel = JSON.stringify(duel);
    setAttribute(this.#element, 'data-duel', duel !== null);
    this.#drawComputer(frame, preferences, false);
    const parts = ending === 'won' ? this.#won(frame, preferences, duel) : this.#lost(ending, frame, preferences, duel);
    setChildren(this.#element, ...parts, close);
    this.#element.dataset.ending = ending === 'won' ? 'won' : 'stuck';
    if (stage.shadow.activeElement) this.#takeFocus();
  }

  /** Its row is there from the start, so that the answer moves no button. */
  #drawComputer({ progress }: Frame, preferences: Preferences, isAnswered: boolean): void {
    const game = this.#records.computersGame(progress.key);
    const waiting =
      !isAnswered && !this.#wasToldEarly && h('span', 'quiet', this.#context.words.say('computer.playing'));
    if (game && isAnswered && this.#computer.dataset.code === game.code) return;
    this.#computer.dataset.code = game?.code ?? '';
    setChildren(
      this.#computer,
      ...(game ? computersResult(this.#context, preferences, game, this.#duel !== 'null') : [waiting]),
    );
  }

  #won(frame: Frame, preferences: Preferences, duel: Duel | null): Child[] {
    const { progress, settings } = frame;
    const { say } = this.#context.words;
    if (progress.credit === 'borrowed') {
      return [
        h('h2', { id: 'ending' }, say('won.borrowed')),
        h('p', '', say('won.borrowed.note')),
        this.#choices(preferences, ['won.own', 'restart', 'restart'], NEW_GAME),
      ];
    }
    if (duel && this.#answered === progress.key) return this.#answer(frame, preferences, duel);
    const figure = (label: TextKey, value: string | number): HTMLElement =>
      h('div', '', h('dt', '', say(label)), h('dd', '', String(value)));
    const help = (['undos', 'hints'] as const).filter((aid) => progress[aid] > 0);
    const result = duel
      ? [sideBySide(this.#context, preferences, duel, false)]
      : [
          h(
            'dl',
            'figures',
            settings.score === 'on' && figure('score', progress.score),
            figure('moves', progress.moves),
            settings.clock === 'on' && figure('time', clockText(progress.millis / 1000)),
          ),
          help.length > 0 &&
            h('p', 'quiet', help.map((aid) => say(`won.${aid}`, { count: progress[aid] })).join(' · ')),
        ];
    const share: Choice = duel ? ANSWER : ['share', 'seed', { page: { kind: 'share', what: 'result' } }];
    const { daily } = progress;
    const week =
      daily !== null &&
      weekOfWin(this.#context, this.#records.calendar(localDay()), daily, mayInviteToToday(preferences));
    return [
      h('h2', { id: 'ending' }, say(duel ? `challenge.${duel.contest}` : 'won.title')),
      h(
        'div',
        'news',
        h(
          'div',
          'stack',
          ...result,
          !duel && this.#feats(progress.key, settings, daily === null),
          progress.credit === 'helped' && h('p', 'quiet', say('won.helped')),
        ),
        h('div', 'stack', week, this.#computer, !week && this.#nextRung(frame, preferences)),
      ),
      duel
        ? this.#choices(preferences, share, NEW_GAME)
        : this.#choices(preferences, NEW_GAME, ['review', 'review', 'review'], share),
      h('slot', { name: 'win' }),
    ];
  }

  /** The link may have set aside a game that was being played. */
  #answer(frame: Frame, preferences: Preferences, duel: Duel): Child[] {
    const [latest] = this.#records.gamesInProgress();
    const isWaiting =
      latest && this.#records.savedGame(latest.key)?.standing === 'inPlay' && isOffered({ frame, preferences }, latest);
    const back: Choice[] = isWaiting ? [['challenge.return', 'menu', { kind: 'resume', key: latest.key }]] : [];
    return [
      h('h2', { id: 'ending' }, this.#context.words.say('challenge.answered')),
      sideBySide(this.#context, preferences, duel),
      this.#choices(preferences, ...back, NEW_GAME),
    ];
  }

  #nextRung(frame: Frame, preferences: Preferences): Child {
    const { words, dispatch } = this.#context;
    const { game, suits, difficulty, credit } = frame.progress;
    if (!difficulty || credit === 'helped' || preferences.settings.invitations === 'off') return undefined;
    const rungs = this.#records.ladder(game);
    const next = rungs[rungs.findIndex((rung) => rung.suits === suits && rung.difficulty === difficulty) + 1];
    if (!next?.isSuggested || !isRungOffered(preferences, frame, next)) return undefined;
    const climb = button(
      { class: 'pill', 'data-do': 'next-rung' },
      () => dispatch(dealRung(game, next)),
      rungName(words, next),
    );
    return h('div', 'computer', h('span', '', words.say('ladder.next')), climb);
  }

  /** A daily deal's card has the streak of days, and no second one. */
  #feats(key: string, { score, clock }: Settings, withStreak: boolean): Child {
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
    if (withStreak && feats.streak > 1)
      texts.push(words.say(feats.bestStreak ? 'feat.bestStreak' : 'feat.streak', { count: feats.streak }));
    return texts.length > 0 && h('ul', 'feats', ...texts.map((text) => h('li', '', text)));
  }

  #lost(ending: Exclude<Ending, 'won'>, { progress }: Frame, preferences: Preferences, duel: Duel | null): Child[] {
    const { say } = this.#context.words;
    const known = this.#beyondRescue?.key === progress.key ? this.#beyondRescue : undefined;
    const rescue: Choice[] = known ? [] : [['rescue', 'check', 'rescue']];
    const back: Choice[] = progress.cursor > 0 ? [...rescue, ['review', 'review', 'review']] : [];
    const peeks =
      progress.cursor > 0 &&
      !known?.wasNeverWinnable &&
      !progress.assisted &&
      ['check', 'show'].some((name) => preferences.controls.some((control) => control === name));
    return [
      h('h2', { id: 'ending' }, say('stuck.title')),
      duel
        ? sideBySide(this.#context, preferences, duel)
        : h('p', '', say(known?.wasNeverWinnable ? 'rescue.never' : WHY_LOST[ending])),
      duel
        ? this.#choices(preferences, ANSWER, NEW_GAME)
        : this.#choices(preferences, NEW_GAME, ['restart', 'restart', 'restart'], ...back),
      this.#computer,
      peeks && h('p', 'quiet', say(duel ? 'stuck.watching' : 'stuck.peeks')),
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
