import type { Comparison, Runtime } from "../../pkg/engine.js";

export function api(runtime: Runtime) {
  return {
    embed: (texts: string[], language?: string): Promise<Float32Array[]> => runtime.embed(texts, language),
    compare: (a: string, b: string, language?: string): Promise<Comparison> => runtime.compare(a, b, language),
  };
}
