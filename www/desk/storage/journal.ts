import { Observable } from "../../ui/observable.ts";
import { projectStore } from "./store.ts";

export type SaveState = "saved" | "saving" | "full" | "refused" | "deleted";

interface Owner {
  label(): string;
  /** Called with what another tab stored first. It must pass that to `insert` before it resolves. */
  merge(theirs: string[]): Promise<void>;
}

/** A project's records. The page keeps them all, so they outlive a dead engine even where storage fails. */
export class Journal {
  readonly state = new Observable<SaveState>("saved");
  private readonly tabs: BroadcastChannel;
  private syncing = Promise.resolve();

  /** The first `stored` of the records are in the store already. */
  constructor(
    readonly id: string,
    readonly records: string[],
    private stored: number,
    private readonly owner: Owner,
  ) {
    this.tabs = new BroadcastChannel(`redpencil-${id}`);
    this.tabs.onmessage = () => this.sync(() => this.pull());
  }

  get unsaved(): string[] {
    return this.records.slice(this.stored);
  }

  /** Stores these records, and any that could not be stored before. */
  add(records: string[]): void {
    this.records.push(...records);
    if (this.stored === this.records.length) return;
    if (this.state.value === "saved") this.state.value = "saving";
    this.sync(() => this.push());
  }

  insert(theirs: string[]): void {
    this.records.splice(this.stored, 0, ...theirs);
    this.stored += theirs.length;
  }

  /** Resolves once every write that was begun has succeeded or failed. */
  settled(): Promise<void> {
    return this.syncing;
  }

  close(): void {
    this.tabs.onmessage = null;
    this.syncing.then(() => this.tabs.close());
  }

  private sync(work: () => Promise<unknown>): void {
    this.syncing = this.syncing.then(async () => {
      try {
        await work();
      } catch (error) {
        if (this.stored === this.records.length) return;
        this.state.value = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused";
      }
    });
  }

  private async push(): Promise<void> {
    while (this.stored < this.records.length) {
      const batch = this.unsaved;
      if (await projectStore().append(this.id, this.stored, batch, this.owner.label())) {
        this.stored += batch.length;
        this.tabs.postMessage(null);
      } else if (!(await this.pull())) {
        this.state.value = "deleted";
        return;
      }
    }
    this.state.value = "saved";
  }

  /** Resolves to whether there was anything new. */
  private async pull(): Promise<boolean> {
    const theirs = await projectStore().read(this.id, this.stored);
    if (theirs.length > 0) await this.owner.merge(theirs);
    return theirs.length > 0;
  }
}
