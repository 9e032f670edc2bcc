/** Encoding short English answers in Chromium with each kind of kernel, beside onnxruntime-web. */
import { AS_SHIPPED, PLAIN_SIMD, raceInChromium, WITHOUT_VNNI } from "./lib/browser-race.ts";
import { availableWorkloads } from "./lib/encoding-jobs.ts";

export function run(): Promise<void> {
  return raceInChromium(availableWorkloads().slice(0, 1), [AS_SHIPPED, WITHOUT_VNNI, PLAIN_SIMD], [1, 2]);
}
