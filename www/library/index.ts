import { createEngine } from "../engine/engine.ts";
import type { Platform } from "../engine/platform.ts";
export async function loadOn(
  platform: Platform,
  options: { language?: string; workers?: number; kernel?: string } = {},
) {
  const { calls, close } = createEngine(platform, options);
  return {
    embed: (t: string[]) => calls.text.embed(t, options.language),
    compare: calls.text.compare,
    kernel: () => calls.kernels.chosen(),
    close,
  };
}
