/** Answers questions in slices, the latest that someone is waiting for first. It runs in a worker or, where that is refused, on the page. */

import bind from '#bind-solver';
import type { Task } from '#solver';
import type { Reply, Request } from './protocol.ts';

export interface Service {
  handle(request: Request): void;
  stop(): void;
}

const SLICE_MILLIS = 8;

export function serve(reply: (message: Reply) => void): Service {
  const wasm = bind();
  let tasks = new Map<number, Task>();
  // Unlike a timer, a message yields without a minimum delay.
  const { port1: wakes, port2: waker } = new MessageChannel();
  let isAwake = false;

  const guarded = async (work: () => unknown): Promise<void> => {
    try {
      await work();
    } catch (error) {
      tasks.clear();
      reply({ kind: 'crashed', cause: String(error), isUnsupported: error instanceof WebAssembly.CompileError });
    }
  };

  const drop = (id: number): void => {
    tasks.get(id)?.free();
    tasks.delete(id);
  };

  const wake = (): void => {
    if (isAwake || tasks.size === 0) return;
    isAwake = true;
    waker.postMessage(0);
  };

  const work = (): void => {
    isAwake = false;
    const deadline = performance.now() + SLICE_MILLIS;
    for (let latest = [...tasks].at(-1); latest && performance.now() < deadline; latest = [...tasks].at(-1)) {
      const [id, task] = latest;
      const answer = task.step();
      const isFinal = task.isDone();
      if (isFinal) drop(id);
      if (answer) reply({ kind: 'answer', id, answer, isFinal });
    }
    wake();
  };
  wakes.onmessage = (): void => void guarded(work);

  const handle = async (request: Request): Promise<void> => {
    if (request.kind === 'start') {
      await wasm.default({ module_or_path: request.wasm });
      reply({ kind: 'started' });
    } else if (request.kind === 'weights') {
      wasm.supplyWeights(String(request.suits), new Uint8Array(request.file));
    } else if (request.kind === 'ask') {
      const { question, code, entropy, difficulty, goal, isBackground } = request.ask;
      const task = new wasm.Task(question, code, entropy, difficulty, goal);
      tasks = isBackground ? new Map([[request.id, task], ...tasks]) : tasks.set(request.id, task);
      wake();
    } else {
      drop(request.id);
    }
  };

  return {
    handle: (request: Request): void => void guarded(() => handle(request)),
    stop: (): void => {
      tasks.clear();
      wakes.close();
    },
  };
}
