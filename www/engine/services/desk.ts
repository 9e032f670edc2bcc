import {
  type CacheEntry,
  type Class,
  type Command,
  checkProjectSize,
  type DeskUpdate,
  type GroupWording,
  type Lookalikes,
  MarkingDesk,
  type ProjectCache,
  pastQuestions,
  projectFile,
  projectFromClass,
  type QuestionSummary,
  type Runtime,
  readEdit,
  type StudentReport,
} from "../../../pkg/engine.js";

/** What the grader has worked out for one project. Neither call fails, and either may lose an entry. */
export interface StoredCache {
  get(question: number, entry: CacheEntry): Promise<Blob | undefined>;
  put(question: number, entry: CacheEntry, bytes: Blob): Promise<void>;
}

/** Entries cross as blobs, which leave no copies in the page's memory. */
function inBytes(cache: StoredCache): ProjectCache {
  return {
    async get(question, entry) {
      const bytes = await (await cache.get(question, entry))?.arrayBuffer().catch(() => undefined);
      return bytes && new Uint8Array(bytes);
    },
    put: (question, entry, bytes) => cache.put(question, entry, new Blob([bytes as BufferSource])),
  };
}

export function api(runtime: Runtime) {
  let current: MarkingDesk | undefined;

  /** A restarted worker has no desk until the page opens one again. */
  function desk(): MarkingDesk {
    if (!current) throw new Error("no project is open");
    return current;
  }

  function close(): void {
    current?.stopReading();
    current?.free();
    current = undefined;
  }

  return {
    checkProjectSize,
    projectFromClass,
    projectFile,
    pastQuestions,
    readEdit,
    close,
    open(records: string[], cache?: StoredCache): DeskUpdate {
      const opened = new MarkingDesk(records, cache && inBytes(cache));
      close();
      current = opened;
      return opened.run();
    },
    run: (command?: Command): DeskUpdate => desk().run(command),
    read: (progress: (done: number, total: number) => void): Promise<void> => desk().read(runtime, progress),
    catchUp: (theirs: string[], unsaved: string[]): number => desk().catchUp(theirs, unsaved),
    group: (): GroupWording[] => desk().group(),
    summary: (): QuestionSummary => desk().summary(),
    lookalikes: (): Lookalikes[] => desk().lookalikes(),
    reports: (): StudentReport[] => desk().reports(),
    toClass: (): Class => desk().toClass(),
  };
}
