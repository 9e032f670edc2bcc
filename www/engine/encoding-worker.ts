import { type Remote, transfer, wrap } from "comlink";
import type { EncoderService } from "./encoder.worker.ts";
import { Lifetime, whenEnded } from "./lifetime.ts";
import { engineError, type Served } from "./messaging.ts";
import type { PageServices } from "./session.ts";

/** How wasm and JavaScript report that memory has run out. Either may leave the worker's state half changed. */
const FATAL = ["RuntimeError", "RangeError"];

let started = 0;

/** One encoding worker, as the engine worker sees it. The page starts it, since not every worker can start another. */
export class EncodingWorker {
  hasEnded = false;
  /** Known once the worker has started. */
  readonly kernel: Promise<string>;
  private readonly service: Remote<Served<EncoderService>>;
  private readonly life: Lifetime;

  constructor(page: Remote<PageServices>, forcedKernel: string | undefined) {
    const [id, { port1, port2 }] = [started++, new MessageChannel()];
    this.service = wrap(port1);
    this.life = new Lifetime(() => {
      this.hasEnded = true;
      port1.close();
      void page.stopEncoder(id);
    });
    page.runEncoder(id, transfer(port2, [port2])).catch((error: Error) => this.end(error.message));
    void whenEnded(this.service, () => this.end("it was ended"));
    this.kernel = this.life.within(this.service.start(forcedKernel));
    this.kernel.catch((error: Error) => this.end(error.message));
  }

  call<Result>(use: (service: Remote<EncoderService>) => Promise<Result>): Promise<Result> {
    const result = this.kernel.then(() => use(this.service));
    result.catch((error: Error) => FATAL.includes(error.name) && this.end(error.message));
    return this.life.within(result);
  }

  end(cause = "it was no longer needed"): void {
    const message = `an encoding worker stopped, perhaps for lack of memory (${cause})`;
    this.life.end(engineError("encoding-failed", message, message));
  }
}
