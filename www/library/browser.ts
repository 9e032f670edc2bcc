import { browserPlatform } from "../engine/browser-platform.ts";
import { type Grader, loadOn } from "./grader.ts";
import type { LoadOptions } from "./options.ts";

export type * from "./index.ts";

export function load(options: LoadOptions = {}): Promise<Grader> {
  return loadOn(browserPlatform, import.meta.url, options);
}
