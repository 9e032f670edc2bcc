/** An encoding worker: holds the packs' layers and runs batches through them. It never sees text. */
import init, { correctKernels, fastestKernel, Network } from "../../pkg/encoder.js";
import type { PackName } from "../../pkg/engine.js";
import { moved, serve } from "./messaging.ts";

const networks = new Map<PackName, Network>();

function network(pack: PackName): Network {
  const found = networks.get(pack);
  if (!found) throw new Error(`the ${pack} pack is not loaded`);
  return found;
}

const service = {
  async start(wasm: Uint8Array): Promise<void> {
    await init({ module_or_path: wasm });
  },
  correctKernels,
  fastestKernel,
  begin(pack: PackName, shape: unknown, kernel: string, ends: Uint8Array): void {
    const fresh = new Network(shape, kernel, ends);
    networks.get(pack)?.free();
    networks.set(pack, fresh);
  },
  addLayer: (pack: PackName, file: Uint8Array): void => network(pack).addLayer(file),
  forward: (pack: PackName, embeddings: Float32Array, lengths: Uint32Array, taps: Uint32Array): Float32Array =>
    moved(network(pack).forward(embeddings, lengths, taps)),
};

export type EncoderService = typeof service;
serve(service);
