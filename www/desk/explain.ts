import type { ProjectError } from "../../pkg/engine.js";
import { explainEngineError } from "../engine/errors.ts";
import { describeError, messages } from "./strings/messages.ts";

/** A project file that could not be opened. The message is its name. */
export class ProjectFileError extends Error {}

/** Whether the engine said no, as opposed to failing. */
export function isRefusal(error: unknown): error is { detail: ProjectError } {
  return typeof error === "object" && error !== null && "detail" in error && error.detail != null;
}

/** A sentence for the teacher, in the interface language. */
export function explain(error: unknown): string {
  if (error instanceof ProjectFileError) return messages().cannotOpen(error.message, explain(error.cause));
  const known = (isRefusal(error) ? describeError(error.detail) : undefined) ?? explainEngineError(error);
  return known ?? messages().unexpected(error instanceof Error ? error.message : String(error));
}
