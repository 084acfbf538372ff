import { setImmediate } from 'node:timers/promises';

/** A request that waits for its answer. */
export interface Pending<Request, Answer> {
  readonly request: Request;
  resolve(answer: Answer): void;
  reject(error: unknown): void;
}

/** Serves requests in order, a batch at a time. Those that arrive during one batch make up the next. */
export class Batcher<Request, Answer> {
  readonly #serve: (batch: Pending<Request, Answer>[]) => Promise<void>;
  readonly #nameOf: (request: Request) => string | undefined;
  readonly #onIdle: (() => void) | undefined;
  readonly #waiting: Pending<Request, Answer>[] = [];
  #running: Promise<void> | undefined;

  /** `serve` settles each request, or throws to reject the rest. No batch has two requests of one name. */
  constructor(
    serve: (batch: Pending<Request, Answer>[]) => Promise<void>,
    nameOf: (request: Request) => string | undefined,
    onIdle?: () => void,
  ) {
    this.#onIdle = onIdle;
    this.#serve = serve;
    this.#nameOf = nameOf;
  }

  /** Settles once nothing is waiting. Undefined if nothing is. */
  get running(): Promise<void> | undefined {
    return this.#running;
  }

  add(request: Request): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ request, resolve, reject });
      this.#running ??= this.#run();
    });
  }

  async #run(): Promise<void> {
    do {
      // Callers that are ready in this round of the event loop get to join.
      await setImmediate();
      const batch = this.#next();
      await this.#serve(batch).catch((error) => {
        for (const { reject } of batch) reject(error);
      });
    } while (this.#waiting.length > 0);
    this.#running = undefined;
    this.#onIdle?.();
  }

  #next(): Pending<Request, Answer>[] {
    const names = new Set<string>();
    const repeat = this.#waiting.findIndex(({ request }) => {
      const name = this.#nameOf(request);
      return name !== undefined && names.size === names.add(name).size;
    });
    return this.#waiting.splice(0, repeat === -1 ? this.#waiting.length : repeat);
  }
}
