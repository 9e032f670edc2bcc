import { nodePlatform } from "../engine/node-platform.ts";
import { type Grader, loadOn } from "./grader.ts";
import type { LoadOptions } from "./options.ts";

export type * from "./index.ts";

export function load(options: LoadOptions = {}): Promise<Grader> {
  return loadOn(nodePlatform, import.meta.url, options);
}
