/** A worker's life as its caller sees it. Comlink's own calls wait for ever on a worker that has died. */
export class Lifetime {
  private readonly waiting = new Set<(error: Error) => void>();
  private cause: Error | undefined;

  constructor(private readonly onEnd: (cause: Error) => void) {}

  /** The call's result, unless the worker ends first. `Promise.race` would hold on to every result until then. */
  within<Result>(call: Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.cause) reject(this.cause);
      this.waiting.add(reject);
      call.then(resolve, reject).then(() => this.waiting.delete(reject));
    });
  }

  end(cause: Error): void {
    if (this.cause) return;
    this.cause = cause;
    this.onEnd(cause);
    for (const reject of this.waiting) reject(cause);
  }
}

/** Whether this thread now holds the lock; there are no locks on plain HTTP, in a sandboxed frame or in older Node. */
export function holdForLife(lock: string): Promise<boolean> {
  return new Promise<boolean>((resolve, reject) => {
    navigator.locks.request(lock, () => new Promise(() => resolve(true))).catch(reject);
  }).catch(() => false);
}

/** A worker that the browser ends sends no event, but a lock that it held comes free. */
export async function whenEnded(worker: { holdForLife: typeof holdForLife }, then: () => void): Promise<void> {
  const lock = `redpencil-worker-${Math.random()}`;
  if (await worker.holdForLife(lock)) await navigator.locks.request(lock, then);
}

/** A trap leaves Rust's state half changed. As an uncaught error, it makes the page start this worker afresh. */
export function endIfTrapped(error: unknown): void {
  if (!(error instanceof WebAssembly.RuntimeError)) return;
  queueMicrotask(() => {
    throw error;
  });
}
