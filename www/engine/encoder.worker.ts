/** An encoding worker: holds one pack's layers and runs batches through them. It never sees text. */
import { fastestKernel, initSync, Network } from "../../pkg/encoder.js";
import { moved, serve } from "./messaging.ts";

let kernel: string;
let network: Network;

const service = {
  /** Gives the name of the kernel that it will use. */
  start(forcedKernel: string | undefined): string {
    kernel = forcedKernel ?? fastestKernel();
    return kernel;
  },
  begin(shape: unknown, ends: Uint8Array): void {
    network = new Network(shape, kernel, ends);
  },
  addLayer: (file: Uint8Array): void => network.addLayer(file),
  forward: (embeddings: Float32Array, lengths: Uint32Array, taps: Uint32Array): Float32Array =>
    moved(network.forward(embeddings, lengths, taps)),
};

export type EncoderService = typeof service;
serve(service, initSync);
