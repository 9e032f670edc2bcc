import type { Comparison, GradedAnswer, GradeRequest, Runtime } from "../../../pkg/engine.js";

export type OnProgress = (done: number, total: number) => void;

export function api(runtime: Runtime) {
  return {
    prepare: (language: string): Promise<void> => runtime.prepare(language),
    embed: (texts: string[], language?: string): Promise<Float32Array[]> => runtime.embed(texts, language),
    infer: (premises: string[], hypotheses: string[]): Promise<Float32Array> => runtime.infer(premises, hypotheses),
    compare: (a: string, b: string, language?: string): Promise<Comparison> => runtime.compare(a, b, language),
    // A proxied callback cannot be called through `.call`, as Rust would, so it is wrapped.
    grade: (request: GradeRequest, onProgress?: OnProgress): Promise<GradedAnswer[]> =>
      runtime.grade(request, (done: number, total: number) => onProgress?.(done, total)),
  };
}
