import type { StoredCache } from "../../engine/services/desk.ts";
import { Observable } from "../../ui/observable.ts";
import { browserStore } from "./browser-store.ts";
import { withCache } from "./cache.ts";

/** Where projects are kept. A project is a label and a list of records that only grows; all are opaque text. */
export interface ProjectStore {
  list(): Promise<{ id: string; label: string }[]>;
  /** The records from position `from` on. */
  read(id: string, from: number): Promise<string[]>;
  /**
   * Adds records and replaces the label, in one step, provided that the project has exactly `at` records.
   * Resolves to whether it did, once the records are safe. Rejects if storage is full or refused.
   */
  append(id: string, at: number, records: string[], label: string): Promise<boolean>;
  remove(id: string): Promise<void>;
  /** Its entries hold students' text unsealed, so a store that others can read has none. */
  cache?(id: string): StoredCache;
}

export const storeInUse = new Observable<ProjectStore>(withCache(browserStore("redpencil"), "redpencil-cache"));

export function projectStore(): ProjectStore {
  return storeInUse.value;
}

/** For a `boot.ts` module that keeps projects some other way. */
export function useProjectStore(store: ProjectStore): void {
  storeInUse.value = store;
}
