/** Tells the player and the host page of a download that has failed, or of a crash of the solver. */
import { type FirstContext, type PageIntent, tell, type View } from '../view.ts';
import { causeOf } from './support.ts';

export function tellFailures({ words: { say }, dispatch }: FirstContext): View {
  return {
    hear(intent: PageIntent): void {
      if (intent.kind !== 'failed') return;
      const kind = intent.cause instanceof WebAssembly.RuntimeError ? 'crash' : 'download';
      const why = causeOf(intent.cause) === 'error.load' ? 'error.download' : 'error.browser';
      const buttons = [{ label: say('retry'), action: intent.retry }];
      dispatch(tell(say(kind === 'crash' ? 'error.solver' : why), { buttons }));
      dispatch({ page: { kind: 'error', detail: { kind, message: String(intent.cause) } } });
    },
  };
}
