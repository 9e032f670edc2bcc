import { Observable } from "../../ui/observable.ts";
import { browserStore } from "./browser-store.ts";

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
}

export const storeInUse = new Observable<ProjectStore>(browserStore("redpencil"));

export function projectStore(): ProjectStore {
  return storeInUse.value;
}

/** For a `boot.ts` module that keeps projects some other way. */
export function useProjectStore(store: ProjectStore): void {
  storeInUse.value = store;
}
