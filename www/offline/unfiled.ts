/** Which projects have changes that no project file has. It outlasts a reload, and closing the project. */
import { Observable } from "../ui/observable.ts";

const flagName = (id: string): string => `redpencil.unfiled.${id}`;

/** Those among the projects that this tab can open. */
export const unfiled = new Observable<ReadonlySet<string>>(new Set());

export function markUnfiled(id: string, isUnfiled: boolean): void {
  if (unfiled.value.has(id) === isUnfiled) return;
  unfiled.value = new Set(isUnfiled ? [...unfiled.value, id] : [...unfiled.value].filter((other) => other !== id));
  try {
    if (isUnfiled) localStorage.setItem(flagName(id), "");
    else localStorage.removeItem(flagName(id));
  } catch {
    // With no storage there is no project after a reload either.
  }
}

export function recallUnfiled(id: string): void {
  try {
    if (localStorage.getItem(flagName(id)) !== null) markUnfiled(id, true);
  } catch {}
}

addEventListener("beforeunload", (event) => {
  if (unfiled.value.size > 0) event.preventDefault();
});
