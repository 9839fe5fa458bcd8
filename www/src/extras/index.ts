/** Everything that can wait until the table is playable. A bundle of its own. */

import type { Frame, Table } from '#game';
import css from '../../styles/extras.css';
import type { HintResult, ImportResult } from '../api.d.ts';
import { adoptStyles } from '../dom.ts';
import type { Game } from '../game.ts';
import { happened } from '../notices.ts';
import { SolverClient } from '../solver/client.ts';
import { LATER_TEXT } from '../text.ts';
import { Adviser } from './adviser.ts';
import { Celebration } from './celebration.ts';
import { Dock } from './dock.ts';
import { Hints } from './hints.ts';
import { applyImport } from './panels/data.ts';
import { PANELS } from './panels/index.ts';
import { Playback } from './playback.ts';
import { Review } from './review.ts';
import { shareResult } from './share.ts';
import { Sheet } from './sheet.ts';
import { Sounds } from './sounds.ts';
import { Tips } from './tips.ts';

export class Extras {
  readonly game: Game;
  readonly solver: SolverClient;
  readonly sheet: Sheet;
  readonly dock: Dock;
  readonly playback: Playback;
  readonly adviser: Adviser;

  #hints: Hints;
  #listeners: { onFrame(frame: Frame): void }[];
  #position = new AbortController();
  #revision = -1;

  constructor(game: Game) {
    const { shadow } = game.setup;
    const styles = adoptStyles(shadow, css);
    game.signal.addEventListener('abort', (): void => {
      shadow.adoptedStyleSheets = shadow.adoptedStyleSheets.filter((sheet: CSSStyleSheet): boolean => sheet !== styles);
    });
    game.words.add(LATER_TEXT);
    this.game = game;
    this.solver = new SolverClient(game);
    this.sheet = new Sheet(game);
    this.dock = new Dock(game);
    this.playback = new Playback(this);
    this.adviser = new Adviser(this);
    this.#hints = new Hints(this);
    this.#listeners = [
      this.playback,
      this.adviser,
      new Review(this),
      new Celebration(game),
      new Sounds(game),
      new Tips(game),
    ];
  }

  /** Aborted when the position changes, so that no answer about an old one is ever shown. */
  get positionSignal(): AbortSignal {
    return this.#position.signal;
  }

  onFrame(frame: Frame): void {
    if (frame.progress.revision !== this.#revision || happened(frame, 'started')) {
      this.#revision = frame.progress.revision;
      this.#position.abort();
      this.#position = new AbortController();
    }
    for (const listener of this.#listeners) listener.onFrame(frame);
  }

  async run(command: string): Promise<void> {
    const panel = PANELS[command];
    if (panel) return this.sheet.open(panel(this));
    this.sheet.close();
    switch (command) {
      case 'hint':
        return void (await this.#hints.next());
      case 'check':
        return this.adviser.check();
      case 'rescue':
        return this.adviser.rescue();
      case 'finish':
        return this.adviser.finish();
      case 'show-here':
      case 'show-start':
        return this.adviser.show(command === 'show-start');
      case 'review':
        return this.game.act((table: Table): void => table.review());
      case 'share':
        return shareResult(this);
    }
  }

  hint(): Promise<HintResult> {
    return this.#hints.best();
  }

  importData(data: string): ImportResult {
    return applyImport(this.game, data);
  }

  stopPlayback(): void {
    this.playback.stop();
  }
}
