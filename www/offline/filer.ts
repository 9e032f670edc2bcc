import { PROJECT_EXTENSION, type Session } from "../desk/session.ts";
import { Observable } from "../ui/observable.ts";
import { markUnfiled, recallUnfiled, unfiled } from "./unfiled.ts";

declare const showSaveFilePicker: ((options: object) => Promise<FileSystemFileHandle>) | undefined;

/** Each write is the whole project, so quick marks share one. */
const PAUSE_MS = 400;

/** Keeps an open project in its project file: after every change where the browser can, and on request elsewhere. */
export class Filer {
  /** Not stored, because another local page could then ask for the file. */
  readonly file = new Observable<FileSystemFileHandle | undefined>(undefined);
  readonly hasFailed = new Observable(false);
  private isWriting = false;

  constructor(readonly session: Session) {
    const { journal, revision, filedRevision } = session;
    recallUnfiled(journal.id);
    revision.subscribe(() => {
      markUnfiled(journal.id, true);
      void this.write(PAUSE_MS);
    });
    filedRevision.subscribe((filed) => markUnfiled(journal.id, filed !== revision.value));
  }

  get isBehind(): boolean {
    return unfiled.value.has(this.session.journal.id);
  }

  async save(): Promise<void> {
    if (typeof showSaveFilePicker === "undefined") return this.session.saveFile();
    try {
      const types = [{ description: "Redpencil", accept: { "application/x-redpencil": [PROJECT_EXTENSION] } }];
      this.file.value = await showSaveFilePicker({
        suggestedName: this.session.view.value.name + PROJECT_EXTENSION,
        types,
      });
    } catch (error) {
      // A school's policy can forbid the picker and still allow downloads.
      return (error as Error).name === "AbortError" ? undefined : this.session.saveFile();
    }
    this.hasFailed.value = false;
    await this.write(0);
  }

  private async write(pause: number): Promise<void> {
    const { session } = this;
    const file = this.file.value;
    if (!file || this.isWriting) return;
    this.isWriting = true;
    try {
      await new Promise((resolve) => setTimeout(resolve, pause));
      const revision = session.revision.value;
      const text = await session.file();
      // The browser swaps the file in on `close`, so a pulled USB stick leaves the old one whole.
      const stream = await file.createWritable();
      await stream.write(text);
      await stream.close();
      session.filedRevision.value = revision;
    } catch {
      this.file.value = undefined;
      this.hasFailed.value = true;
    }
    this.isWriting = false;
    if (this.isBehind) await this.write(PAUSE_MS);
  }
}
