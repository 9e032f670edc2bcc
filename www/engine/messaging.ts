/** Comlink as every thread here uses it. Importing this module installs the two handlers. */
import { expose, transfer, transferHandlers } from "comlink";
import { holdForLife } from "./lifetime.ts";

/** An error from the engine. `detail.code` says which, so that a page can word it in its own language. */
export interface EngineError extends Error {
  detail?: { code: string; cause?: string | undefined };
}

export function engineError(code: string, message: string, cause?: string): EngineError {
  return Object.assign(new Error(message), { detail: { code, cause } });
}

/** Throws for a wasm module that did not arrive, or that is not one. */
export function engineMissing({ name, message }: Error): never {
  const cause = name === "CompileError" ? "the file that arrived is not a wasm module" : message;
  throw engineError("engine-missing", `Part of Redpencil could not be loaded: ${cause}`, cause);
}

/** Node waits for open ports before it exits; browsers have no such notion. */
export function unreferenced(port: MessagePort): MessagePort {
  (port as { unref?: () => void }).unref?.();
  return port;
}

/** Hands over a typed array's memory instead of copying it. */
export function moved<View extends ArrayBufferView>(view: View): View {
  return transfer(view, [view.buffer]);
}

/** For a large array that is still needed here. Chromium holds on to a cloned one's bytes long after they are read. */
export function copied<View extends Uint8Array | Float32Array>(view: View): View {
  return moved(view.slice() as View);
}

const errors = transferHandlers.get("throw");
const proxies = transferHandlers.get("proxy");
if (!errors || !proxies) throw new Error("Comlink no longer has the handlers that Redpencil extends");

transferHandlers.set("throw", {
  canHandle: errors.canHandle,
  serialize({ value }: { value: unknown }) {
    const { name, message, detail }: EngineError = value instanceof Error ? value : new Error(String(value));
    return [{ name, message, detail }, []];
  },
  deserialize(fields: Pick<EngineError, "name" | "message" | "detail">) {
    throw Object.assign(new Error(fields.message), fields);
  },
});

transferHandlers.set("proxy", {
  ...proxies,
  serialize(value: unknown) {
    const { port1, port2 } = new MessageChannel();
    expose(value, port1);
    unreferenced(port1);
    return [port2, [port2]];
  },
});

export type Served<Service> = Service & { holdForLife: typeof holdForLife };

/** A worker's first message. It comes straight from the page, since not every browser can send a module by a port. */
export interface Greeting {
  wasm: WebAssembly.Module;
  /** Where it answers. */
  port: MessagePort;
}

export function serve(service: object, init: (options: { module: WebAssembly.Module }) => unknown): void {
  const greeted = ({ data }: MessageEvent<Greeting>): void => {
    init({ module: data.wasm });
    expose(Object.assign(service, { holdForLife }), data.port);
  };
  addEventListener("message", greeted, { once: true });
}
