import { wasmPaths } from "virtual:wasm-paths";
import type { DBSchema, IDBPDatabase } from "idb";
import type { CacheEntry } from "../../../pkg/engine.js";
import { lazyDatabase } from "./database.ts";
import type { ProjectStore } from "./store.ts";

/** A class's entries are many times the size of its project, so only the latest written are kept. */
const PROJECTS_KEPT = 5;
/** The engine's file is named by its hash. */
const BUILD = wasmPaths.engine;

interface Schema extends DBSchema {
  entries: {
    key: [project: string, question: number, entry: CacheEntry];
    value: { build: string; written: number; bytes: Blob };
    indexes: { written: number };
  };
}

/** The store, with what the grader works out for its projects kept in the IndexedDB database of this name. */
export function withCache(store: ProjectStore, name: string): ProjectStore {
  const database = lazyDatabase<Schema>(name, (created) =>
    created.createObjectStore("entries").createIndex("written", "written"),
  );

  /** What a cache cannot keep is worked out again. */
  const ifPossible = <Result>(use: (opened: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result | undefined> =>
    database()
      .then(use)
      .catch(() => undefined);

  const prune = (): Promise<unknown> =>
    ifPossible(async (opened) => {
      const keys = (await opened.getAllKeysFromIndex("entries", "written")).reverse();
      const stored = new Set((await store.list()).map(({ id }) => id));
      const kept = [...new Set(keys.map(([id]) => id))].filter((id) => stored.has(id)).slice(0, PROJECTS_KEPT);
      return Promise.all(keys.filter(([id]) => !kept.includes(id)).map((key) => opened.delete("entries", key)));
    });

  return {
    ...store,
    // Marks come first when space runs out.
    append: (...parts) =>
      store.append(...parts).catch(async () => {
        await ifPossible((opened) => opened.clear("entries"));
        return store.append(...parts);
      }),
    async remove(id) {
      // Its entries go first, so that a tab closed halfway leaves no text without its project.
      await ifPossible((opened) => opened.delete("entries", IDBKeyRange.bound([id], [id, []])));
      await store.remove(id);
      await prune();
    },
    cache: (id) => ({
      async get(question, entry) {
        const kept = await ifPossible((opened) => opened.get("entries", [id, question, entry]));
        return kept?.build === BUILD ? kept.bytes : undefined;
      },
      async put(question, entry, bytes) {
        const value = { build: BUILD, written: Date.now(), bytes };
        await ifPossible((opened) => opened.put("entries", value, [id, question, entry]));
        // This also drops the entry if another tab has deleted its project.
        await prune();
      },
    }),
  };
}
