import type { Remote } from "comlink";
import type { Manifest, PackFile } from "../../pkg/engine.js";
import type { EncoderService } from "./encoder.worker.ts";
import type { EncodingWorker } from "./encoding-worker.ts";
import { copied } from "./messaging.ts";

/** Loading a copy of the layers takes about as long as encoding this many tokens, whatever the pack. */
const TOKENS_A_COPY = 256;
/** Enough to keep a worker busy while the engine worker reads the results. */
const BATCHES_AHEAD = 3;
const IDLE_MS = 20_000;

export interface TeamSupplies {
  mostWorkers: number;
  hire(): EncodingWorker;
  read(file: PackFile): Promise<Uint8Array>;
}

type Forward = (service: Remote<EncoderService>) => Promise<Float32Array>;

interface Batch {
  tokens: number;
  forward: Forward;
  resolve(output: Float32Array): void;
  reject(error: unknown): void;
}

interface Member {
  worker: EncodingWorker;
  isLoaded: boolean;
  batches: number;
}

/**
 * The workers that hold one pack's layers. There is one until more work is waiting than a copy costs, and one again
 * when the work is over: ending a worker is the only way to have its wasm memory back.
 */
export class PackTeam {
  private members: Member[] = [];
  private readonly queue: Batch[] = [];
  private unfinishedTokens = 0;
  /** Lowered when a worker fails, since memory is the likely cause, until the team next rests. */
  private limit: number;
  /** Kept only while the team may grow. */
  private files: Promise<Uint8Array>[] | undefined;
  private idleTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly manifest: Manifest,
    private readonly supplies: TeamSupplies,
  ) {
    this.limit = supplies.mostWorkers;
  }

  /** Resolves when another worker holds the layers. */
  async grow(): Promise<void> {
    const { shape, network } = this.manifest;
    const member = { worker: this.supplies.hire(), isLoaded: false, batches: 0 };
    const files = this.files ?? network.map(this.supplies.read);
    // The first failure is reported below; this keeps later ones from counting as unhandled.
    void Promise.allSettled(files);
    this.members.push(member);
    this.files = this.members.length < this.limit ? files : undefined;
    try {
      const steps: Promise<void>[] = [];
      for (const [index, arriving] of files.entries()) {
        const file = await arriving;
        const step = member.worker.call((service) =>
          index === 0 ? service.begin(shape, file) : service.addLayer(copied(file)),
        );
        step.catch(() => {});
        steps.push(step);
      }
      await Promise.all(steps);
      member.isLoaded = true;
    } catch (error) {
      this.dismiss(member, error);
      throw error;
    } finally {
      this.advance();
    }
  }

  run(tokens: number, forward: Forward): Promise<Float32Array> {
    this.unfinishedTokens += tokens;
    return new Promise<Float32Array>((resolve, reject) => {
      this.queue.push({ tokens, forward, resolve, reject });
      this.advance();
    }).finally(() => {
      this.unfinishedTokens -= tokens;
      this.advance();
    });
  }

  disband(): void {
    this.shrinkTo(0);
  }

  private advance(): void {
    clearTimeout(this.idleTimer);
    this.members = this.members.filter(({ worker }) => !worker.hasEnded);
    if (this.unfinishedTokens === 0) this.idleTimer = setTimeout(() => this.shrinkTo(1), IDLE_MS);
    const wanted = Math.min(this.limit, Math.ceil(this.unfinishedTokens / TOKENS_A_COPY));
    // If it fails, `dismiss` tells whichever batches have nobody left to run them.
    while (this.queue.length > 0 && this.members.length < wanted) this.grow().catch(() => {});
    for (;;) {
      const [idlest] = this.members.filter(({ isLoaded }) => isLoaded).sort((a, b) => a.batches - b.batches);
      const batch = idlest && idlest.batches < BATCHES_AHEAD && this.queue.shift();
      if (!batch) return;
      void this.send(idlest, batch);
    }
  }

  private async send(member: Member, batch: Batch): Promise<void> {
    member.batches++;
    try {
      batch.resolve(await member.worker.call(batch.forward));
    } catch (error) {
      if (!member.worker.hasEnded) return batch.reject(error);
      this.queue.unshift(batch);
      this.dismiss(member, error);
      this.advance();
    } finally {
      member.batches--;
    }
  }

  /** The others take over its work. If there are none, that work fails, and the next starts a new worker. */
  private dismiss(member: Member, error: unknown): void {
    member.worker.end();
    this.members = this.members.filter(({ worker }) => !worker.hasEnded);
    this.limit = Math.max(1, this.members.length);
    this.files = undefined;
    if (this.members.length === 0) for (const batch of this.queue.splice(0)) batch.reject(error);
  }

  private shrinkTo(size: number): void {
    for (const { worker } of this.members.splice(size)) worker.end();
    this.limit = this.supplies.mostWorkers;
    this.files = undefined;
  }
}
