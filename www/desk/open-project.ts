import type { Class } from "../../pkg/engine.js";
import { engine } from "../engine/site-engine.ts";
import { markingUnderWay } from "../site/activity.ts";
import { Observable } from "../ui/observable.ts";
import { ProjectFileError } from "./explain.ts";
import { Session } from "./session.ts";
import { projectStore } from "./storage/store.ts";
import { messages } from "./strings/messages.ts";

/** The project that is open in this tab. */
export const openProject = new Observable<Session | undefined>(undefined);

addEventListener("beforeunload", (event) => {
  if (openProject.value?.isAtRisk) event.preventDefault();
});

export async function startProject(name: string, answers: Class): Promise<void> {
  await openNew(await engine().desk.projectFromClass(name, answers));
}

/** Opens the file as a new project, so that it overwrites none. */
export async function openProjectFile(file: File): Promise<void> {
  await openNew(await readProjectFile(file));
}

export async function readProjectFile(file: File): Promise<string> {
  try {
    await engine().desk.checkProjectSize(file.size);
    return await engine().desk.projectFile([await file.text()]);
  } catch (cause) {
    throw new ProjectFileError(file.name, { cause });
  }
}

/** Resolves to whether the store has that project. */
export async function openStoredProject(id: string): Promise<boolean> {
  const records = await projectStore().read(id, 0);
  if (records.length > 0) await replace(() => Session.open(id, records, records.length));
  return records.length > 0;
}

export function closeProject(): Promise<void> {
  return replace(async () => {
    // The engine frees its memory, unless it has died and has none to free.
    await engine()
      .desk.close()
      .catch(() => {});
    return undefined;
  });
}

async function openNew(file: string): Promise<void> {
  const id = Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
  await replace(() => Session.open(id, [file], 0));
  // Asks the browser not to clear its storage when space is short. Some never answer.
  navigator.storage?.persist?.().catch(() => {});
}

async function replace(open: () => Promise<Session | undefined>): Promise<void> {
  const previous = openProject.value;
  await previous?.settled();
  if (previous?.isAtRisk && !confirm(messages().leaveUnsaved)) return;
  const next = await (previous ? previous.giveWayTo(open) : open());
  openProject.value = next;
  markingUnderWay.value = next !== undefined;
}
