/** The page's side of the solver. It starts on the first question, and again after a crash. */

import { workerScript } from '#files';
import type { Ask } from '#game';
import { solverFile, weightsFile } from '../engine/downloads.ts';
import type { Reply, Request } from './protocol.ts';
import { type Service, serve } from './service.ts';

interface Waiter {
  onAnswer: (answer: Uint8Array) => void;
  resolve: () => void;
  reject: (error: Error) => void;
}

export class SolverClient {
  #service: Promise<Service> | undefined;
  #waiters = new Map<number, Waiter>();

  #nextId = 0;

  constructor(life: AbortSignal) {
    life.addEventListener('abort', () => this.#stop());
  }

  /** Some questions have several answers, each fuller than the last. It ends after the last, or once `signal` is aborted. */
  async ask(ask: Ask, signal: AbortSignal, onAnswer: Waiter['onAnswer']): Promise<void> {
    const { weights } = ask;
    this.#service ??= this.#start().catch((error) => {
      this.#service = undefined;
      throw error;
    });
    const [service, file] = await Promise.all([this.#service, weights !== null && weightsFile(weights).get()]);
    if (signal.aborted) return;
    if (weights !== null && file) service.handle({ kind: 'weights', suits: weights, file });

    const id = this.#nextId++;
    const cancel = (): void => {
      service.handle({ kind: 'cancel', id });
      this.#waiters.get(id)?.resolve();
    };
    signal.addEventListener('abort', cancel);
    try {
      await new Promise<void>((resolve, reject) => {
        this.#waiters.set(id, { onAnswer, resolve, reject });
        service.handle({ kind: 'ask', id, ask });
      });
    } finally {
      signal.removeEventListener('abort', cancel);
      this.#waiters.delete(id);
    }
  }

  async #start(): Promise<Service> {
    const wasm = solverFile.get();
    // It may fail before anything is listening.
    wasm.catch(() => undefined);
    const script = await workerScript().catch(() => undefined);
    const inWorker = (reply: (message: Reply) => void): Service => startWorker(script, reply);
    return this.#launch(inWorker, wasm).catch(() => this.#launch(serve, wasm));
  }

  /** The worker starts while the module is still downloading. */
  #launch(create: (reply: (message: Reply) => void) => Service, wasm: Promise<ArrayBuffer>): Promise<Service> {
    return new Promise((resolve, reject) => {
      let [hasStarted, isWanted] = [false, true];
      const fail = (error: unknown): void => {
        isWanted = false;
        service.stop();
        reject(error);
      };
      const service = create((reply) => {
        if (reply.kind === 'started') {
          hasStarted = true;
          resolve(service);
        } else if (reply.kind === 'answer') {
          const waiter = this.#waiters.get(reply.id);
          if (reply.isFinal) this.#waiters.delete(reply.id);
          waiter?.onAnswer(reply.answer);
          if (reply.isFinal) waiter?.resolve();
        } else if (hasStarted) {
          this.#stop(new WebAssembly.RuntimeError(reply.cause));
        } else {
          fail(reply.isUnsupported ? new WebAssembly.CompileError(reply.cause) : new Error(reply.cause));
        }
      });
      wasm.then((bytes) => isWanted && service.handle({ kind: 'start', wasm: bytes }), fail);
    });
  }

  #stop(crash?: Error): void {
    this.#service?.then((service) => service.stop()).catch(() => undefined);
    this.#service = undefined;
    for (const waiter of this.#waiters.values()) {
      if (crash) waiter.reject(crash);
      else waiter.resolve();
    }
  }
}

function startWorker(script: URL | Blob | undefined, reply: (message: Reply) => void): Service {
  if (!script) throw new Error('no worker script');
  const address = script instanceof Blob ? URL.createObjectURL(script) : script.href;
  const worker = new Worker(address);
  worker.onmessage = (event: MessageEvent<Reply>): void => reply(event.data);
  worker.onerror = (event: ErrorEvent): void => {
    event.preventDefault();
    reply({ kind: 'crashed', cause: event.message || 'the worker was refused' });
  };
  return {
    handle: (request: Request): void => worker.postMessage(request),
    stop: (): void => {
      worker.terminate();
      URL.revokeObjectURL(address);
    },
  };
}
