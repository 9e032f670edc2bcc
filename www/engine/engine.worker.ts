/** The engine worker: the one place where Rust sees text and keeps state. */
import type { Remote } from "comlink";
import { initSync, type PackName, Runtime } from "../../pkg/engine.js";
import { encoderHost } from "./encoder-host.ts";
import { EncoderPool, type PoolSetup } from "./encoder-pool.ts";
import { endIfTrapped } from "./lifetime.ts";
import { serve } from "./messaging.ts";
import type { PackFiles } from "./pack-files.ts";
import { api as desk } from "./services/desk.ts";
import { api as methods } from "./services/methods.ts";
import { api as sheets } from "./services/sheets.ts";
import { api as text } from "./services/text.ts";
import type { PageServices } from "./session.ts";

export interface Setup extends PoolSetup {
  packs: PackName[] | undefined;
}

function services(runtime: Runtime, pool: EncoderPool, page: Remote<PageServices>) {
  return {
    text: text(runtime),
    methods: methods(runtime),
    desk: desk(runtime),
    sheets: sheets(() => page.sheetsWasm()),
    kernel: () => pool.kernel,
  };
}

const worker = {
  start(setup: Setup, files: Remote<PackFiles>, page: Remote<PageServices>): void {
    // A trap inside a Rust future would otherwise leave its caller waiting for ever.
    addEventListener("unhandledrejection", ({ reason }) => endIfTrapped(reason));
    const pool = new EncoderPool(page, setup);
    const host = encoderHost(files, pool, setup.workers, setup.packs);
    Object.assign(worker, services(new Runtime(host), pool, page));
  },
};

export type EngineWorker = typeof worker;
export type EngineServices = ReturnType<typeof services>;
serve(worker, initSync);
