/** The Compare and Classify pages. */
import type { Page } from "@playwright/test";
import { median } from "../lib/machine.ts";
import { withSite } from "../lib/site.ts";
import { timeUntil } from "../lib/stopwatch.ts";
import type { Cell, Figures } from "./cells.ts";
import { answers, trainingFile } from "./material.ts";

export const KEYSTROKES = 21;

/** Until the matrix has been redrawn and laid out. */
function timeKeystrokes(page: Page, text: string): Promise<number[]> {
  return page.evaluate(
    async ({ text, count }) => {
      const [field, matrix] = [document.querySelectorAll("textarea")[1], document.querySelector("rp-matrix")];
      const times: number[] = [];
      for (let round = 0; field && matrix && round < count; round++) {
        await new Promise((resolve) => setTimeout(resolve, 60));
        field.value = text + String.fromCharCode(97 + round);
        const start = performance.now();
        const redrawn = new Promise<void>((resolve) =>
          matrix.addController({
            hostUpdated(): void {
              if (matrix.comparison?.b.text === field.value) resolve();
            },
          }),
        );
        field.dispatchEvent(new Event("input"));
        await redrawn;
        matrix.getBoundingClientRect();
        times.push(performance.now() - start);
      }
      return times;
    },
    { text, count: KEYSTROKES },
  );
}

/** Compare, with two of the cell's texts drawn, so that their pack is loaded. */
async function showPair(page: Page, cell: Cell): Promise<string> {
  const [a = "", b = ""] = answers(cell).map(({ text }) => text);
  await page.getByLabel("First text").first().fill(a);
  await page.getByLabel("Second text").first().fill(b);
  await page.waitForFunction((b) => document.querySelector("rp-matrix")?.comparison?.b.text === b, b);
  return b;
}

export function compare(cell: Cell): Promise<Figures> {
  return withSite(async (visit) => {
    const page = await visit("#/compare");
    return { "A keystroke, to the matrix": median(await timeKeystrokes(page, await showPair(page, cell))) };
  });
}

/** Classify always trains its baseline too. */
export function training(cell: Cell): Promise<Figures> {
  return withSite(async (visit) => {
    const page = await visit("#/compare");
    await showPair(page, cell);
    if (cell.job === "match") await page.getByText("MatchPyramid, from labelled pairs").click();
    else await page.getByRole("link", { name: "Classify" }).click();
    const section = page.locator(cell.job === "match" ? "rp-pair-trainer" : "rp-classify-page");
    const file = { name: "rows.csv", mimeType: "text/csv", buffer: Buffer.from(trainingFile(cell)) };
    await section.locator("rp-table-picker input").setInputFiles(file);
    const train = (): Promise<void> => section.getByRole("button", { name: "Train" }).click();
    const [time] = await timeUntil(page, train, "rp-labeller .results :is(.scores, .warning)");
    return { "Training, with encoding": time };
  });
}
