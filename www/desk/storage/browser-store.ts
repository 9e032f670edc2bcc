import type { DBSchema } from "idb";
import { lazyDatabase } from "./database.ts";
import type { ProjectStore } from "./store.ts";

interface Schema extends DBSchema {
  projects: { key: string; value: { id: string; label: string; length: number } };
  records: { key: [string, number]; value: string };
}

/** Projects in the IndexedDB database of this name. */
export function browserStore(name: string): ProjectStore {
  const database = lazyDatabase<Schema>(name, (created) => {
    created.createObjectStore("projects", { keyPath: "id" });
    created.createObjectStore("records");
  });

  /** "Strict" waits for the disk, so that what is shown as saved survives a power cut. */
  const writing = async () =>
    (await database()).transaction(["projects", "records"], "readwrite", { durability: "strict" });
  const recordsOf = (id: string, from: number): IDBKeyRange => IDBKeyRange.bound([id, from], [id, Infinity]);

  return {
    list: async () => (await database()).getAll("projects"),
    read: async (id, from) => (await database()).getAll("records", recordsOf(id, from)),
    async append(id, at, records, label): Promise<boolean> {
      const transaction = await writing();
      const write = async (): Promise<boolean> => {
        const projects = transaction.objectStore("projects");
        if (((await projects.get(id))?.length ?? 0) !== at) return false;
        await Promise.all(records.map((text, index) => transaction.objectStore("records").add(text, [id, at + index])));
        await projects.put({ id, label, length: at + records.length });
        return true;
      };
      return (await Promise.all([write(), transaction.done]))[0];
    },
    async remove(id): Promise<void> {
      const transaction = await writing();
      await Promise.all([
        transaction.objectStore("projects").delete(id),
        transaction.objectStore("records").delete(recordsOf(id, 0)),
        transaction.done,
      ]);
    },
  };
}
