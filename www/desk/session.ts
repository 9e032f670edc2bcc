import { proxy } from "comlink";
import type { Command, DeskUpdate, DeskView } from "../../pkg/engine.js";
import { engine, onCrash } from "../engine/site-engine.ts";
import { saveFile } from "../sheets/save-file.ts";
import { Observable } from "../ui/observable.ts";
import { explain, isRefusal } from "./explain.ts";
import { Reader } from "./reader.ts";
import { Journal } from "./storage/journal.ts";
import { labelOf } from "./storage/labels.ts";
import { projectStore } from "./storage/store.ts";
import { describeNote, messages } from "./strings/messages.ts";

export const PROJECT_EXTENSION = ".redpencil";

/** A suggestion that changes by itself cannot be accepted until the teacher has had this long to see it. */
const NOTICING_MS = 700;

export type DeskApi = ReturnType<typeof engine>["desk"];

export interface Message {
  tone: "info" | "error";
  text: () => string;
}

function openDesk(id: string, records: string[]): Promise<DeskUpdate> {
  const cache = projectStore().cache?.(id);
  return engine().desk.open(records, cache && proxy(cache));
}

/** An open project: sends commands to the engine one at a time, and stores the changes that come back. */
export class Session {
  readonly view: Observable<DeskView>;
  readonly message = new Observable<Message | undefined>(undefined);
  readonly journal: Journal;
  readonly reader = new Reader(() => this.enqueue(() => this.refresh()));
  /** How many records the journal has, and how many it had when a project file was last saved. */
  readonly revision = new Observable(0);
  readonly filedRevision = new Observable(0);
  private queue: Promise<unknown> = Promise.resolve();
  private changedByItselfAt = -Infinity;
  /** Keys pressed before a restart were meant for rows that may no longer be at the cursor, so they are dropped. */
  private restarts = 0;
  private isClosed = false;
  private readonly stopWatching = onCrash(() => {
    this.reader.noteCrash();
    this.enqueue(() => this.recover());
  });

  /** The first `stored` of the records are in the store already. */
  static async open(id: string, records: string[], stored: number): Promise<Session> {
    return new Session(id, records, stored, await openDesk(id, records));
  }

  private constructor(id: string, records: string[], stored: number, first: DeskUpdate) {
    this.view = new Observable(first.view);
    this.journal = new Journal(id, records, stored, {
      label: () => labelOf(this.view.value),
      merge: (theirs) => this.enqueue(() => this.merge(theirs)),
    });
    this.show(first);
  }

  /** Resolves to whether the command was carried out. If not, `message` says why. */
  run(command: Command): Promise<boolean> {
    return this.send(() => command);
  }

  /** Accepts the suggestion at the cursor as it stands once earlier keys have taken effect. */
  accept(): Promise<boolean> {
    const pressedAt = performance.now();
    return this.send(() => {
      const { rows, cursor } = this.view.value;
      const isUnseen = pressedAt < this.changedByItselfAt + NOTICING_MS;
      return { type: "accept", seen: isUnseen ? undefined : rows[cursor]?.offered };
    });
  }

  /** Asks the engine something after the commands sent so far. A failure is shown, and gives `undefined`. */
  ask<Result>(question: (desk: DeskApi) => Promise<Result>): Promise<Result | undefined> {
    return this.enqueue(() => question(engine().desk)).catch((error) => {
      this.report(error);
      return undefined;
    });
  }

  /** The text of the project file. */
  file(): Promise<string> {
    return this.enqueue(() => engine().desk.projectFile(this.journal.records));
  }

  async saveFile(): Promise<void> {
    try {
      const revision = this.revision.value;
      saveFile(this.view.value.name + PROJECT_EXTENSION, await this.file());
      this.filedRevision.value = revision;
    } catch (error) {
      this.report(error);
    }
  }

  /** Whether closing now would lose anything. */
  get isAtRisk(): boolean {
    return this.journal.state.value !== "saved" && this.filedRevision.value !== this.revision.value;
  }

  /** Resolves once every command sent so far has been carried out and its storing tried. */
  async settled(): Promise<void> {
    await this.queue;
    await this.journal.settled();
  }

  /** The engine has one desk, so nothing of this session may reach it once `open` has succeeded. */
  giveWayTo<Next>(open: () => Promise<Next>): Promise<Next> {
    return this.enqueue(async () => {
      const next = await open();
      this.isClosed = true;
      this.stopWatching();
      this.reader.stop();
      this.journal.close();
      return next;
    });
  }

  report(error: unknown): void {
    this.message.value = { tone: "error", text: () => explain(error) };
  }

  private enqueue<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(() => (this.isClosed ? Promise.reject(new Error("the project is closed")) : work()));
    this.queue = result.catch(() => {});
    return result;
  }

  private send(command: () => Command): Promise<boolean> {
    const restarts = this.restarts;
    return this.enqueue(async () => restarts === this.restarts && this.carryOut(command())).catch(() => false);
  }

  private async carryOut(command: Command): Promise<boolean> {
    try {
      const update = await engine().desk.run(command);
      const note = update.note;
      this.message.value = note ? { tone: "info", text: () => describeNote(note) } : undefined;
      this.show(update);
      return true;
    } catch (error) {
      if (isRefusal(error)) this.report(error);
      else await this.recover();
      return false;
    }
  }

  private show({ view, records }: DeskUpdate): void {
    this.view.value = view;
    this.journal.add(records);
    if (this.revision.value !== this.journal.records.length) this.revision.value = this.journal.records.length;
    this.reader.follow(view);
  }

  /** Draws what changed without a command: the grader has finished, or another tab has marked. */
  private async refresh(): Promise<void> {
    const atCursor = ({ rows, cursor }: DeskView): string => `${rows[cursor]?.offered} ${rows[cursor]?.flags.length}`;
    const before = this.view.value;
    const update = await engine().desk.run();
    if (before.grader !== "unread" && atCursor(before) !== atCursor(update.view)) {
      this.changedByItselfAt = performance.now();
    }
    this.show(update);
  }

  private async merge(theirs: string[]): Promise<void> {
    const unsaved = this.journal.unsaved;
    this.journal.insert(theirs);
    try {
      const lost = await engine().desk.catchUp(theirs, unsaved);
      if (lost > 0) this.message.value = { tone: "error", text: () => messages().gaveWay };
      await this.refresh();
    } catch {
      await this.recover();
    }
  }

  /** Opens the journal again in an engine that has died or failed. */
  private async recover(): Promise<void> {
    try {
      await openDesk(this.journal.id, this.journal.records);
      this.reader.stop();
      this.restarts++;
      this.show(await engine().desk.run({ type: "open-question", question: this.view.value.question }));
      this.message.value = { tone: "error", text: () => messages().restarted };
    } catch (error) {
      this.report(error);
    }
  }
}
