/** Keeps the words in the language that the owner, the player, the page or the browser asks for. */

import { type FirstContext, type Frame, type Preferences, tell, type View } from '../view.ts';

/** After this long the game opens in English, and changes when its language comes. */
const PATIENCE_MILLIS = 5000;

/** The game's own pages have a mark that leaves the choice to the browser. */
function languagesAbove(element: Element): readonly string[] {
  const marked = element.closest('[lang]:not([lang=""])');
  if (marked)
    return marked.hasAttribute('data-browser-language') ? navigator.languages : [marked.getAttribute('lang') ?? ''];
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return host ? languagesAbove(host) : [];
}

export class Language implements View {
  /** Kept once the words are settled. */
  settled: Promise<unknown> | undefined;
  #context: FirstContext;
  #refresh: () => void;
  #wanted = '';

  constructor(context: FirstContext, refresh: () => void) {
    [this.#context, this.#refresh] = [context, refresh];
    const page = new MutationObserver(refresh);
    page.observe(context.stage.root.ownerDocument.documentElement, { attributeFilter: ['lang'] });
    context.signal.addEventListener('abort', () => page.disconnect());
  }

  draw({ progress }: Frame): void {
    this.#context.words.onTable = [progress.game, progress.kind];
  }

  applyPreferences({ lang, settings: { language, letters } }: Preferences): void {
    const { words, stage, signal, dispatch } = this.#context;
    const { root, shadow } = stage;
    const wanted = lang ? [lang] : language === 'auto' ? languagesAbove(shadow.host) : [language];
    words.hasLocalLetters = letters === 'on';
    if (wanted.join() === this.#wanted) return;
    this.#wanted = wanted.join();
    if (/^en\b/i.test(wanted[0] ?? 'en')) {
      words.use(undefined, lang);
      return;
    }
    root.toggleAttribute('data-wording', !root.hasAttribute('data-ready'));
    const isCurrent = (): boolean => this.#wanted === wanted.join() && !signal.aborted;
    let hasFailed = false;
    const loading = import('../language/translate.ts')
      .then(({ translate }) => translate(wanted))
      .then(
        (translation) => isCurrent() && words.use(translation, lang),
        (cause) => {
          hasFailed = isCurrent();
          if (hasFailed) words.use(undefined, undefined);
          dispatch({ page: { kind: 'error', detail: { kind: 'download', message: `language: ${cause}` } } });
        },
      )
      .then(() => {
        if (isCurrent()) this.#refresh();
        if (hasFailed && root.hasAttribute('data-ready')) dispatch(tell(words.say('error.download')));
      });
    const patience = new Promise((resolve) => {
      const timer = setTimeout(resolve, PATIENCE_MILLIS);
      loading.then(resolve).then(() => clearTimeout(timer));
    });
    this.settled = patience.then(() => root.removeAttribute('data-wording'));
  }
}
