import type { Remote } from "comlink";
import type { Manifest, PackFile, PackName } from "../../pkg/engine.js";
import { EncodingWorker } from "./encoding-worker.ts";
import { copied } from "./messaging.ts";
import { PackTeam } from "./pack-team.ts";
import type { PageServices } from "./session.ts";

export interface PoolSetup {
  /** Absent unless it is forced. */
  kernel: string | undefined;
  /** The most for one pack. */
  workers: number;
}

/** The encoding workers, a team for each pack. They share no memory, so the site needs no special headers. */
export class EncoderPool {
  kernel!: Promise<string>;
  private readonly teams = new Map<PackName, PackTeam>();
  /** Started ahead, to be ready for the first pack. */
  private spare: EncodingWorker | undefined;

  constructor(
    private readonly page: Remote<PageServices>,
    private readonly setup: PoolSetup,
  ) {
    this.spare = this.hire();
  }

  async load(manifest: Manifest, read: (file: PackFile) => Promise<Uint8Array>): Promise<void> {
    const team = new PackTeam(manifest, { mostWorkers: this.setup.workers, hire: () => this.hire(), read });
    this.teams.get(manifest.name)?.disband();
    this.teams.set(manifest.name, team);
    await team.grow();
  }

  async run(pack: PackName, embeddings: Float32Array, lengths: Uint32Array, taps: Uint32Array): Promise<Float32Array> {
    const team = this.teams.get(pack);
    if (!team) throw new Error(`the ${pack} pack is not loaded`);
    const tokens = lengths.reduce((sum, length) => sum + length, 0);
    // Copied rather than moved, so that another worker can have the batch if this one dies.
    return team.run(tokens, (service) => service.forward(copied(embeddings), lengths, taps));
  }

  private hire(): EncodingWorker {
    const worker = this.spare?.hasEnded === false ? this.spare : new EncodingWorker(this.page, this.setup.kernel);
    this.spare = undefined;
    this.kernel = worker.kernel;
    return worker;
  }
}
