import type { ReactiveControllerHost } from "lit";

/** A value that tells its subscribers when it is set. */
export class Observable<Value> {
  private readonly listeners = new Set<(value: Value) => void>();

  constructor(private current: Value) {}

  get value(): Value {
    return this.current;
  }

  set value(value: Value) {
    this.current = value;
    for (const listener of this.listeners) listener(value);
  }

  /** Returns the function that unsubscribes. */
  subscribe(listener: (value: Value) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Redraws `host` on each change, for as long as it is in the page. */
  redraws(host: ReactiveControllerHost): void {
    let unsubscribe = (): void => {};
    host.addController({
      hostConnected: () => {
        unsubscribe = this.subscribe(() => host.requestUpdate());
        host.requestUpdate();
      },
      hostDisconnected: () => unsubscribe(),
    });
  }
}
