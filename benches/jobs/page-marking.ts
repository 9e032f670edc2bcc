/** Marking on the Grade page. */
import type { Page } from "@playwright/test";
import type { Workspace } from "../../www/desk/workspace.ts";
import { CHECKED, checked, chooseClass, startMarking } from "../lib/desk.ts";
import { median } from "../lib/machine.ts";
import { type Visit, withSite } from "../lib/site.ts";
import { timeUntil } from "../lib/stopwatch.ts";
import type { Cell, Figures } from "./cells.ts";
import { classFile, MAX } from "./material.ts";
import { peakMemory } from "./memory.ts";

/** Three times this many marks must fit in the smallest class. */
const PRESSES = 7;
const BETWEEN_PRESSES_MS = 60;
const CURSOR = '.answer[aria-current="true"]';

/** The home page of a tab that has loaded the packs for the cell's language. */
async function warmPage(visit: Visit, cell: Cell): Promise<Page> {
  const page = await visit();
  await chooseClass(page, classFile({ ...cell, size: 10 }));
  await startMarking(page);
  await checked(page);
  await page.getByRole("button", { name: "All projects" }).click();
  return page;
}

/** From sending a mark to the engine until the page has the new suggestions, before it draws them. */
function timeEngine(page: Page, mark: number): Promise<number> {
  return page.locator("rp-workspace").evaluate(({ session }: Workspace, mark) => {
    const started = performance.now();
    return new Promise<number>((resolve) => {
      session.view.subscribe(() => resolve(performance.now() - started));
      session.run({ type: "give", mark });
    });
  }, mark);
}

async function timeKey(page: Page, key: string): Promise<number> {
  const id = await page.locator(`${CURSOR} .answer-body`).getAttribute("id");
  const [time] = await timeUntil(page, () => page.keyboard.press(key), `${CURSOR}:not(:has(#${id}))`);
  return time;
}

/** Medians. The slowest key is usually one that turns the page. */
async function timeMarks(page: Page): Promise<Figures> {
  const [engine, keys]: [number[], number[]] = [[], []];
  for (let press = 0; press < PRESSES; press++) {
    await page.waitForTimeout(BETWEEN_PRESSES_MS);
    engine.push(await timeEngine(page, press % (MAX + 1)));
  }
  for (let press = 0; press < 2 * PRESSES; press++) {
    await page.waitForTimeout(BETWEEN_PRESSES_MS);
    keys.push(await timeKey(page, press % 2 === 0 ? "f" : "z"));
  }
  return {
    "One mark, in the engine": median(engine),
    "One mark, key to frame": median(keys),
    "One mark, slowest key": Math.max(...keys),
  };
}

async function timeReopening(page: Page): Promise<number> {
  await page.locator('.save-state[data-state="saved"]').waitFor();
  await page.reload({ waitUntil: "commit" });
  const time = await page.waitForFunction((ready) => document.querySelector(ready) && performance.now(), CHECKED);
  return Number(await time.jsonValue());
}

export function marking(cell: Cell): Promise<Figures> {
  return withSite(async (visit, browser) => {
    const page = await warmPage(visit, cell);
    const preview = await chooseClass(page, classFile(cell));
    const [first, finished] = await timeUntil(page, () => startMarking(page), ".answer", CHECKED);
    return {
      "Import, to the preview": preview,
      "First suggestions": first,
      ...(cell.language === "en" ? { "Finished checks": finished } : {}),
      ...(await timeMarks(page)),
      ...(await peakMemory(browser)),
      "Reload, to finished checks": await timeReopening(page),
    };
  });
}

/** A fifth of the answers come with marks. */
export function taught(cell: Cell): Promise<Figures> {
  return withSite(async (visit) => {
    const page = await visit();
    await chooseClass(page, classFile(cell, cell.size / 5));
    await startMarking(page);
    await checked(page);
    return { ...(await timeMarks(page)), "Reload, to finished checks": await timeReopening(page) };
  });
}

/** Every answer has a mark. Nothing is encoded, so the times are those of these jobs alone. */
export function exporting(cell: Cell): Promise<Figures> {
  return withSite(async (visit) => {
    const page = await visit();
    await chooseClass(page, classFile(cell, cell.size, ""));
    const [groups] = await timeUntil(page, () => startMarking(page), "rp-ask-max");
    const openTab = (): Promise<void> => page.getByRole("button", { name: "Export", exact: true }).click();
    const [lookalikes] = await timeUntil(page, openTab, "rp-export-tab :is(.lookalike-sets, .fine ~ .fine)");
    await page.locator("rp-class-export .notice").waitFor();
    // A download changes nothing on the page, so its link leaves a trace.
    await page.evaluate(() => {
      HTMLAnchorElement.prototype.click = () => document.body.classList.add("downloaded");
    });
    const [workbook] = await timeUntil(page, () => page.locator(".downloads .primary").click(), ".downloaded");
    return { "Groups, from Start marking": groups, "Look-alikes": lookalikes, Workbook: workbook };
  });
}
