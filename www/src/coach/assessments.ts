/** Passes the session a past game to have reviewed, when it asks for one. The records module finds it. */
import type { Records } from '#records';
import type { Context, Frame, View } from '../view.ts';

export class Assessments implements View {
  #context: Context;
  #records: Records;

  constructor(context: Context, records: Records) {
    [this.#context, this.#records] = [context, records];
  }

  draw({ wantsPastGame }: Frame): void {
    if (wantsPastGame) this.#context.dispatch({ kind: 'assess', code: this.#records.unreviewed() });
  }
}
