import { type Context, type PageIntent, tell, type View } from '../view.ts';

export class FullScreen implements View {
  #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  hear({ kind }: PageIntent): void {
    if (kind !== 'fullscreen') return;
    const { stage, dispatch, words } = this.#context;
    const { host } = stage.shadow;
    const change = host.matches(':fullscreen') ? document.exitFullscreen() : host.requestFullscreen();
    change.catch(() => dispatch(tell(words.say('error.fullscreen'))));
  }
}
