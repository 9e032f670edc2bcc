import type { Page } from "@playwright/test";
import type * as Library from "../../www/library/browser.ts";

/** Milliseconds for the library to train MatchPyramid or, given views, MVCA. Loading the pack is left out. */
export function timeTraining(
  page: Page,
  language: string,
  rows: Record<string, string>[],
  views?: string[],
): Promise<{ whole: number; afterEncoding: number }> {
  return page.evaluate(
    async ({ language, rows, views }) => {
      const redpencil = await ((await import(`${location.origin}/redpencil.js`)) as typeof Library).load({ language });
      const started = performance.now();
      let encoded = started;
      // An object's method, since the transpiler would name an arrow function with a helper that the page lacks.
      const options = {
        onProgress({ stage }: { stage: string }): void {
          if (stage === "encoding") encoded = performance.now();
        },
      };
      await (views ? redpencil.trainClassify(rows, { views, ...options }) : redpencil.trainMatch(rows, options));
      const ended = performance.now();
      redpencil.close();
      return { whole: ended - started, afterEncoding: ended - encoded };
    },
    { language, rows, views },
  );
}
