import { type Remote, wrap } from "comlink";
import type { Manifest, PackName } from "../../pkg/engine.js";
import type { EncoderService } from "./encoder.worker.ts";
import { moved } from "./messaging.ts";

interface Member {
  service: Remote<EncoderService>;
  /** Sent and not yet answered. */
  values: number;
}

/** The encoding workers, as the engine worker sees them. They share no memory, so the site needs no special headers. */
export class EncoderPool {
  private readonly members: Member[];
  /** Chosen while the first pack downloads. */
  readonly kernel: Promise<string>;

  constructor(ports: MessagePort[], wasm: Uint8Array, kernel: string | undefined) {
    this.members = ports.map((port) => ({ service: wrap<EncoderService>(port), values: 0 }));
    this.kernel = this.each((service) => service.start(wasm)).then(
      () => kernel ?? this.idlest().service.fastestKernel(),
    );
  }

  correctKernels(): Promise<string[]> {
    return this.kernel.then(() => this.idlest().service.correctKernels());
  }

  /** `files` are the manifest's network files, in order, as they arrive. */
  async load({ name, shape }: Manifest, files: Promise<Uint8Array>[]): Promise<void> {
    // The first failure is reported below; this keeps later ones from counting as unhandled.
    void Promise.allSettled(files);
    const kernel = await this.kernel;
    for (const [index, arriving] of files.entries()) {
      const file = await arriving;
      await this.each((service) =>
        index === 0 ? service.begin(name, shape, kernel, file) : service.addLayer(name, file),
      );
    }
  }

  async run(pack: PackName, embeddings: Float32Array, lengths: Uint32Array, taps: Uint32Array): Promise<Float32Array> {
    const member = this.idlest();
    const size = embeddings.length;
    member.values += size;
    try {
      return await member.service.forward(pack, moved(embeddings), lengths, taps);
    } finally {
      member.values -= size;
    }
  }

  private idlest(): Member {
    return this.members.reduce((best, member) => (member.values < best.values ? member : best));
  }

  private each(call: (service: Remote<EncoderService>) => Promise<void>): Promise<unknown> {
    return Promise.all(this.members.map(({ service }) => call(service)));
  }
}
