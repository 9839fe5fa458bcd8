/** The controls of "Show me", and of a game that is being watched. */

import type { Mode } from '#game';
import { h, setText } from '../dom.ts';
import { dockTool, openDock } from '../shell/dock.ts';
import type { Context, Frame, PageIntent, View } from '../view.ts';

interface Open {
  close(): void;
  update(mode: Mode & { kind: 'showing' }): void;
}

export class PlaybackBar implements View {
  #context: Context;
  #open: Open | undefined;
  #whose: (PageIntent & { kind: 'watching' })['whose'] = 'own';

  constructor(context: Context) {
    this.#context = context;
  }

  hear(intent: PageIntent): void {
    if (intent.kind === 'watching') this.#whose = intent.whose;
  }

  draw({ mode }: Frame): void {
    if (mode.kind === 'showing') {
      this.#open ??= this.#build(mode.isWatching);
      this.#open.update(mode);
    } else {
      this.#open?.close();
      this.#open = undefined;
    }
  }

  #build(isWatching: boolean): Open {
    const context = this.#context;
    const { say } = context.words;
    const [toggle, pace, count] = [
      dockTool(context, 'pause', 'play-pause'),
      dockTool(context, 'speed', 'speed'),
      h('p'),
    ];
    const tools = [
      dockTool(context, 'back', 'back'),
      toggle,
      dockTool(context, 'step', 'step'),
      pace,
      dockTool(context, isWatching ? 'done' : 'takeOver', 'leave'),
    ];
    context.dispatch({ page: { kind: 'tell', message: undefined } });
    const note = `watch.${this.#whose}` as const;
    let wasRunning = true;
    return {
      close: openDock(context, 'show', toggle, count, h('div', 'tools', ...tools)),
      update({ left, speed, isRunning }) {
        setText(count, isWatching ? say(note) : say('show.left', { count: left }));
        setText(
          pace.lastChild ?? pace,
          say('speed.times', { speed: speed.toLocaleString(context.words.locale ?? 'en') }),
        );
        if (isRunning !== wasRunning)
          toggle.replaceChildren(...dockTool(context, isRunning ? 'pause' : 'play', 'play-pause').childNodes);
        setText(toggle.lastChild ?? toggle, say(isRunning ? 'pause' : 'play'));
        wasRunning = isRunning;
      },
    };
  }
}
