import { proxy } from "comlink";
import type { Calls } from "../engine/calls.ts";
import type { api, ProgressListener } from "../engine/services/methods.ts";

export type MethodCalls = Calls<ReturnType<typeof api>>;

export interface JobOptions {
  onProgress?: ProgressListener | undefined;
  /** Cancels the job, which then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
}

let jobsStarted = 0;

/** Runs one of the worker's long calls under a fresh id. A cancelled job leaves no model behind. */
export async function runJob<Result>(
  calls: MethodCalls,
  { onProgress, signal }: JobOptions,
  start: (id: string, listener?: ProgressListener) => Promise<Result>,
): Promise<{ id: string; result: Result }> {
  signal?.throwIfAborted();
  const id = `job-${++jobsStarted}`;
  const cancel = (): void => void calls.release(id).catch(() => {});
  signal?.addEventListener("abort", cancel);
  try {
    return { id, result: await start(id, onProgress && proxy<ProgressListener>((progress) => onProgress(progress))) };
  } finally {
    signal?.removeEventListener("abort", cancel);
    signal?.throwIfAborted();
  }
}
