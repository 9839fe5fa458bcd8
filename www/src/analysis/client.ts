/** The page's side of the solver. It starts on the first question, and again after a crash. */

import { bytesOf, workerScript } from '#files';
import type { Ask } from '#game';
import type { Answer } from '#solver';
import * as files from '#solver-files';
import type { Reply, Request } from './protocol.ts';
import { type Service, serve } from './service.ts';

interface Manner {
  onProgress?: (answer: Answer) => void;
  /** It gives way to every other question. */
  isBackground?: boolean;
}

interface Waiter extends Manner {
  resolve: (answer: Answer | undefined) => void;
  reject: (error: Error) => void;
}

export class SolverClient {
  #service: Promise<Service> | undefined;
  #waiters = new Map<number, Waiter>();
  #weights = new Map<number, Promise<ArrayBuffer>>();
  #nextId = 0;

  constructor(life: AbortSignal) {
    life.addEventListener('abort', () => this.#stop());
  }

  /** Gives `undefined` once `signal` says that the answer is no longer wanted. */
  async ask(
    { question, code, difficulty, weights }: Omit<Ask, 'id'>,
    signal: AbortSignal,
    { onProgress, isBackground = false }: Manner = {},
  ): Promise<Answer | undefined> {
    this.#service ??= this.#start().catch((error) => {
      this.#service = undefined;
      throw error;
    });
    const [service, file] = await Promise.all([this.#service, weights !== null && this.#weightsFor(weights)]);
    if (signal.aborted) return undefined;
    if (weights !== null && file) service.handle({ kind: 'weights', suits: weights, file });

    const id = this.#nextId++;
    const cancel = (): void => {
      service.handle({ kind: 'cancel', id });
      this.#waiters.get(id)?.resolve(undefined);
    };
    signal.addEventListener('abort', cancel);
    try {
      return await new Promise((resolve, reject) => {
        this.#waiters.set(id, { onProgress, resolve, reject });
        const [entropy = 0] = crypto.getRandomValues(new Uint32Array(1));
        service.handle({ kind: 'ask', id, question, code, entropy, difficulty, isBackground });
      });
    } finally {
      signal.removeEventListener('abort', cancel);
      this.#waiters.delete(id);
    }
  }

  #weightsFor(suits: number): Promise<ArrayBuffer> {
    const file =
      this.#weights.get(suits) ?? bytesOf(suits === 1 ? files.weights1 : suits === 2 ? files.weights2 : files.weights4);
    this.#weights.set(suits, file);
    file.catch(() => this.#weights.delete(suits));
    return file;
  }

  async #start(): Promise<Service> {
    const [wasm, script] = await Promise.all([bytesOf(files.solver), workerScript().catch(() => undefined)]);
    const inWorker = (reply: (message: Reply) => void): Service => startWorker(script, reply);
    return this.#launch(inWorker, wasm).catch(() => this.#launch(serve, wasm));
  }

  #launch(create: (reply: (message: Reply) => void) => Service, wasm: ArrayBuffer): Promise<Service> {
    return new Promise((resolve, reject) => {
      let hasStarted = false;
      const service = create((reply) => {
        if (reply.kind === 'started') {
          hasStarted = true;
          resolve(service);
        } else if (reply.kind === 'answer') {
          const waiter = this.#waiters.get(reply.id);
          if (reply.isFinal) waiter?.resolve(reply.answer);
          else waiter?.onProgress?.(reply.answer);
        } else if (hasStarted) {
          this.#stop(new WebAssembly.RuntimeError(reply.cause));
        } else {
          service.stop();
          reject(new Error(reply.cause));
        }
      });
      service.handle({ kind: 'start', wasm });
    });
  }

  #stop(crash?: Error): void {
    this.#service?.then((service) => service.stop()).catch(() => undefined);
    this.#service = undefined;
    for (const waiter of this.#waiters.values()) {
      if (crash) waiter.reject(crash);
      else waiter.resolve(undefined);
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
