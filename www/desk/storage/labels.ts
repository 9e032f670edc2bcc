import type { DeskView } from "../../../pkg/engine.js";
import { projectStore } from "./store.ts";

/** What the list of projects shows without opening any. */
export interface ProjectLabel {
  id: string;
  name: string;
  answers: number;
  marked: number;
  changed: number;
}

export function tally({ questions }: DeskView): { answers: number; marked: number } {
  return {
    answers: questions.reduce((sum, question) => sum + question.answers, 0),
    marked: questions.reduce((sum, question) => sum + question.marked, 0),
  };
}

export function labelOf(view: DeskView): string {
  return JSON.stringify({ name: view.name, ...tally(view), changed: Date.now() });
}

/** The latest changed first. */
export async function listProjects(): Promise<ProjectLabel[]> {
  const labels = (await projectStore().list()).map(({ id, label }): ProjectLabel => ({ ...JSON.parse(label), id }));
  return labels.sort((a, b) => b.changed - a.changed);
}
