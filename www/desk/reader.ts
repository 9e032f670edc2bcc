import { proxy } from "comlink";
import type { DeskView } from "../../pkg/engine.js";
import { engine } from "../engine/site-engine.ts";
import { Observable } from "../ui/observable.ts";

/** A second crash this soon is taken to be the reading's doing, so it is not tried again unasked. */
const CRASH_LOOP_MS = 120_000;

/** Keeps the grader working on whichever question needs it, and follows its progress. */
export class Reader {
  readonly progress = new Observable({ done: 0, total: 0 });
  /** Why there are no suggestions, or only provisional ones, until the teacher tries again. */
  readonly failure = new Observable<{ error: unknown } | undefined>(undefined);
  private job: { key: string } | undefined;
  private crashedAt = -Infinity;
  private isPaused = false;

  constructor(private readonly finished: () => Promise<void>) {}

  follow({ job: key }: DeskView): void {
    if (key == null) this.stop();
    else if (this.isPaused) this.job = { key };
    else if (key !== this.job?.key) this.start(key);
  }

  retry(): void {
    this.isPaused = false;
    if (this.job) this.start(this.job.key);
  }

  stop(): void {
    this.job = undefined;
  }

  noteCrash(): void {
    this.isPaused = this.job !== undefined && performance.now() - this.crashedAt < CRASH_LOOP_MS;
    this.crashedAt = performance.now();
  }

  private async start(key: string): Promise<void> {
    const job = { key };
    this.job = job;
    const report = (done: number, total: number): void => {
      if (this.job === job) this.progress.value = { done, total };
    };
    report(0, 0);
    this.failure.value = undefined;
    try {
      await engine().desk.read(proxy(report));
      if (this.job !== job) return;
      this.stop();
      await this.finished();
    } catch (error) {
      if (this.job === job) this.failure.value = { error };
    }
  }
}
