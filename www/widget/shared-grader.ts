/** The one engine that a page's elements share. Nothing of it is fetched before the first call. */
import type { DownloadProgress, Grader } from "../library/index.ts";
import { Observable } from "../ui/observable.ts";

/** The download under way, if there is one. */
export const download = new Observable<DownloadProgress | undefined>(undefined);

let shared: Promise<Grader> | undefined;

async function start(): Promise<Grader> {
  const { load } = await import("../library/browser.ts");
  return load({
    // An element reads one short text at a time, and each worker holds its own copy of the models.
    workers: 1,
    onDownload(progress) {
      download.value = progress.loaded < progress.total ? progress : undefined;
    },
  });
}

export function sharedGrader(): Promise<Grader> {
  shared ??= start().catch((error: unknown) => {
    shared = undefined;
    throw error;
  });
  return shared;
}
