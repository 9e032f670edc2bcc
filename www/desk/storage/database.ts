import { type DBSchema, type IDBPDatabase, openDB } from "idb";

/** An IndexedDB database that is opened on first use, and again if the browser has closed it. */
export function lazyDatabase<Schema extends DBSchema>(
  name: string,
  create: (created: IDBPDatabase<Schema>) => void,
): () => Promise<IDBPDatabase<Schema>> {
  let opened: IDBPDatabase<Schema> | undefined;
  const forget = (): void => {
    opened?.close();
    opened = undefined;
  };
  return async () => {
    opened ??= await openDB<Schema>(name, 1, { upgrade: create, blocking: forget, terminated: forget });
    return opened;
  };
}
